import { encodeLink } from "../src/core/link/link.ts";
import { expect, KERNEL, Playground, test } from "./playground.ts";

const shows = (app: Playground, text: string) => expect.poll(() => app.lines(app.source)).toEqual(text.split("\n"));
const recent = (app: Playground, name: RegExp) => app.page.getByRole("menuitem", { name });

async function append(app: Playground, text: string) {
  await app.source.locator(".monaco-editor").click();
  await app.press("ControlOrMeta+End");
  await app.type(text);
}

test("a reload keeps the last keystrokes, the selection and the view, and not the link's older text", async ({
  app,
  page,
}) => {
  await app.open(encodeLink({ text: KERNEL }, "./").value);
  await shows(app, KERNEL);
  await app.tab("Problems").click();
  await append(app, "// typed");
  await page.reload();
  await shows(app, `${KERNEL}// typed`);
  await expect(app.selectedRow).toContainText("typed");
  await expect(app.tab("Problems")).toHaveAttribute("aria-selected", "true");
  await app.button("Recent").click();
  await expect(recent(app, /^(?!Delete).* \d+ K?B/)).toHaveText([/^TMA transpose/]);
});

test("10 MB survive a reload and a crash", async ({ app, page, context }) => {
  await app.paste(`/* ${`${"x".repeat(99)}\n`.repeat(105_000)} */\nret;\n`);
  await app.press("ControlOrMeta+End");
  await app.type("// one");
  await page.reload();
  await expect(app.source).toContainText("// one");
  await append(app, " two");
  // The list is read after all writes that were started before it.
  await app.button("Recent").click();
  await expect(recent(app, /^TMA/)).toBeVisible();
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const next = new Playground(await context.newPage());
  await next.open();
  await expect(next.source).toContainText("// one two");
});

test("what a paste, an example or a link replaces is under Recent, where it can be deleted", async ({ app, page }) => {
  await app.paste("first;");
  await app.paste("second;");
  await app.button("Examples").click();
  await recent(app, /^SAXPY/).click();
  await page.goto(encodeLink({ text: "linked;" }, "./").value);
  await shows(app, "linked;");
  await app.button("Recent").click();
  await expect(recent(app, /^(?!Delete).* \d+ K?B/)).toHaveText([/^SAXPY/, /^second;/, /^first;/, /^TMA/]);

  await recent(app, /^Delete second/).click();
  await expect(recent(app, /^second/)).toBeHidden();
  await recent(app, /^first/).click();
  await shows(app, "first;");
  await app.button("Undo").click();
  await app.button("Recent").click();
  await expect(recent(app, /^(?!Delete).* \d+ K?B/)).toHaveText([/^linked;/, /^SAXPY/, /^second;/, /^TMA/]);
});

for (const kind of ["new", "duplicated"]) {
  test(`a ${kind} tab and the first do not overwrite each other`, async ({ app, page, context }) => {
    await app.paste("ret; //");
    await app.button("Recent").click();
    await expect(recent(app, /^TMA/)).toBeVisible();
    await app.press("Escape");
    // A window that a page opens starts with a copy of its sessionStorage, as a duplicated tab does.
    const opened = context.waitForEvent("page");
    await page.evaluate((features) => void open(location.href, "", features), kind === "new" ? "noopener" : "");
    const other = new Playground(await opened);
    await shows(other, "ret; //");
    await append(other, " b");
    await append(app, " a");
    await other.page.reload();
    await page.reload();
    await shows(app, "ret; // a");
    await shows(other, "ret; // b");
  });
}

test("if storage fails the page says so, and saves again when it can", async ({ app, page }) => {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    window.mend = () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await app.paste("ret;");
  const alert = page.getByRole("alert").filter({ hasText: "not saved" });
  await expect(alert.getByRole("button", { name: "Download" })).toBeVisible();
  await page.evaluate(() => void window.mend());
  await append(app, " // again");
  await expect(alert).toBeHidden();
  await page.reload();
  await shows(app, "ret; // again");
});

// Browsers hold this data: never change it.
test("what version 1 stored opens whole", async ({ page }) => {
  await page.goto("./icon.svg");
  await page.evaluate(async () => {
    const entry = { id: "a", name: "old.ptx", isOwn: true, preview: "", length: 14, usedAt: 1, revision: 3 };
    const request = indexedDB.open("ptx-playground", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("documents", { keyPath: "id" }).put(entry);
      const changes = request.result.createObjectStore("changes");
      changes.put("add.u32 a, 1;", ["a", 2]);
      changes.put(
        [
          { start: 11, end: 12, text: "77" },
          { start: 0, end: 3, text: "mov" },
        ],
        ["a", 3],
      );
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
    const last = { ...entry, length: 19, revision: 4, selection: { start: 11, end: 13 }, view: { tab: "problems" } };
    const unwritten = [{ entry: last, change: [{ start: 14, end: 14, text: " // é" }] }];
    localStorage.setItem("ptx-playground-unwritten-v1:0.5", JSON.stringify(unwritten));
  });
  const app = new Playground(page);
  await app.open();
  await shows(app, "mov.u32 a, 77; // é");
  await expect(app.selectedRow).toContainText("77");
  await app.paste("ret;");
  await app.button("Recent").click();
  await expect(recent(app, /^old\.ptx/)).toBeVisible();
});

test("markup in a file name and a comment stays text", async ({ app, page }) => {
  const [name, comment] = ["<img src=x onerror=alert(1)>.ptx", "// <img src=x> ![a](x) <script>alert(1)</script>"];
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(comment) });
  await shows(app, comment);
  await expect(app.tree).toContainText("<img src=x>");
  await app.paste("ret;");
  await app.button("Recent").click();
  await expect(recent(app, /^<img/)).toContainText(new RegExp(`^${name.replace(/[()]/g, "\\$&")}.*<script>`));
  await expect(page.locator("img[src$=x], #root script")).toHaveCount(0);
});
