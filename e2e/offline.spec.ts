import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { expect, KERNEL, Playground, test } from "./playground.ts";

const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

/** A static host of the built site, which a test can update or stop. */
async function host() {
  const site = { release: "first", requests: [] as string[] };
  const server = createServer(async ({ url }, response) => {
    site.requests.push(url);
    const file = url.replace("/a/b/", "") || "index.html";
    let body = await readFile(`dist/site/${file}`).catch(() => `${file} ${site.release}`);
    if (file === "index.html") body = `${body}`.replace("<title>", `<title>${site.release} `);
    if (file === "sw.js") body = `${body}`.replace(/(?<=index\.html",revision:")/, site.release);
    response.writeHead(200, { "content-type": TYPES[file.split(".").at(-1)] ?? "text/plain" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/a/b/`, stop });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page picks up a new version, leaves other URLs alone, and works offline", async ({ page, context }) => {
    const site = await host();
    const origins = new Set();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    const app = new Playground(page);
    await app.open(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.paste(KERNEL.replace("total", "_Z5totalPi"));

    const fetchLocal = () => page.evaluate(async () => (await fetch("./local")).text());
    expect(await fetchLocal()).toBe("local first");
    site.release = "second";
    expect(await fetchLocal()).toBe("local second");
    await page.reload();
    await app.button("Reload").click();
    await expect(page).toHaveTitle(/^second/);

    site.stop();
    await page.reload();
    await expect(app.tree).toContainText("total(int*)");
    await app.button("Examples").click();
    await page.getByRole("menuitem", { name: /^Tensor cores/ }).click();
    await expect(page.getByRole("figure", { name: /^Layout/ }).first()).toBeVisible();
    expect([...origins]).toEqual([new URL(site.url).origin]);
  });
});

test("what is asked before the worker has loaded is answered", async ({ page, context }) => {
  const app = new Playground(page);
  let load: (value?: unknown) => void;
  const shown = new Promise((resolve) => (load = resolve));
  await context.route("**/worker-*.js", (route) => shown.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await expect(app.source.locator(".view-line").first()).toBeVisible();
  load();
  await expect(app.region("Instruction")).toContainText("scope");
});

test("neither the page nor its workers can reach another origin", async ({ page }) => {
  const other = await host();
  await new Playground(page).open();
  expect(page.workers()).not.toEqual([]);
  for (const scope of [page, ...page.workers()]) {
    await scope.evaluate((url) => fetch(url, { mode: "no-cors" }).then(String, String), other.url);
  }
  other.stop();
  expect(other.requests).toEqual([]);
});
