import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, KERNEL, Playground } from "./playground.ts";
import { COMMAND, test } from "./serving.ts";

const compile = (folder, kernel, file = "k.ptx") => writeFileSync(join(folder, file), KERNEL.replace("total", kernel));

test.use({ serviceWorkers: "allow" });

test("the page follows the file until it is edited", async ({ page, context, folder, serve }) => {
  compile(folder, "first");
  const url = await serve(["k.ptx"]);
  const app = new Playground(page);
  await app.open(url);
  await expect(app.tree).toContainText("first");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  rmSync(join(folder, "k.ptx"));
  compile(folder, "second");
  await expect(app.tree).toContainText("second");
  await page.reload();
  await expect(app.tree).toContainText("second");
  compile(folder, "renamed", "k.tmp");
  renameSync(join(folder, "k.tmp"), join(folder, "k.ptx"));
  await expect(app.tree).toContainText("renamed");

  await app.source.locator(".monaco-editor").click();
  await app.press("ControlOrMeta+End");
  await app.type("// mine");
  compile(folder, "ignored");
  await expect(page.getByText("has changed on disk")).toBeVisible();
  await page.reload();
  await expect(app.source).toContainText("// mine");
  await expect(app.tree).toContainText("renamed");

  const other = new Playground(await context.newPage());
  await other.open(url);
  await expect(other.tree).toContainText("ignored");

  await app.button("Open the file").click();
  await expect(app.tree).toContainText("ignored");
  compile(folder, "last");
  await expect(app.tree).toContainText("last");
  writeFileSync(join(folder, "k.ptx"), "\x7fELF");
  await expect(page.getByText("“k.ptx” was not opened")).toBeVisible();
  await expect(app.tree).toContainText("last");
});

test("a link opens in place of the file, and standard input is unwrapped", async ({ page, serve }) => {
  const url = await serve(["-"], { input: `Look:\n\`\`\`\n${KERNEL}\`\`\`\n` });
  const link = spawnSync(process.execPath, [COMMAND, "link", "--base", url], {
    input: KERNEL.replace("total", "sent"),
  });
  const app = new Playground(page);
  await app.open(`${link.stdout}`.trim());
  await expect(app.tree).toContainText("sent");
  const other = new Playground(await page.context().newPage());
  await other.open(url);
  await expect(other.status).toContainText("no problems");
  await expect(other.tree).toContainText("total");
});

test("only the site and the file are served, and only to this machine's page", async ({ folder, serve }) => {
  compile(folder, "served");
  compile(folder, "beside", "other.ptx");
  const url = await serve(["k.ptx"]);
  for (const [options, status] of [
    [{ path: "/served.txt" }, 200],
    [{ path: "/", headers: { host: "localhost:8000" } }, 200],
    [{ path: "/", headers: { range: "bytes=9-1" } }, 200],
    [{ path: "/other.ptx" }, 404],
    [{ path: "/../cli/main.cjs" }, 404],
    [{ path: "/%2e%2e/%2e%2e/package.json" }, 404],
    [{ path: "/%" }, 404],
    [{ path: "/", headers: { host: "localhost.example" } }, 403],
    [{ path: "/served.txt", headers: { host: "example.org" } }, 403],
    [{ path: "/served.txt", headers: { "sec-fetch-site": "same-site" } }, 403],
    [{ path: "/served.txt", method: "PUT" }, 405],
  ]) {
    const [response] = await once(request(url, options).end(), "response");
    expect(response.resume().statusCode, JSON.stringify(options)).toBe(status);
    expect(response.headers["access-control-allow-origin"]).toBeUndefined();
    expect(response.headers["cross-origin-resource-policy"]).toBe("same-origin");
  }
});

test("a busy port gets a clear message", async ({ serve }) => {
  const { port } = new URL(await serve([]));
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, "--no-open", "--port", port], {
    encoding: "utf8",
    env: {},
  });
  expect([status, stderr]).toEqual([
    2,
    `ptx-playground: Port ${port} is already in use. Choose another with --port.\n`,
  ]);
});
