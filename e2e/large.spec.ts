import { randomBytes } from "node:crypto";
import { expect, KERNEL, test } from "./playground.ts";

const HEADER = ".version 8.0\n.target sm_90\n.address_size 64\n";

/** About 10 MB, and past the 300,000 lines at which Monaco would give up highlighting. */
function largeModule() {
  const body = "\tcvta.to.global.u64 \t%rd1, %rd2;\n".repeat(100);
  const kernel = (_, index) => `.entry kernel${index}()\n{\n\t.reg .b64 %rd<3>;\n${body}\tret;\n}\n`;
  return HEADER + Array.from({ length: 3000 }, kernel).join("");
}

test("a 10 MB module is pasted, scrolled, edited and undone", async ({ app, page }) => {
  await app.paste(largeModule());
  await expect(app.status).toContainText(/3,000 kernels · 303,000 instructions ·\sno problems/);

  await app.press("ControlOrMeta+End", "ArrowUp", "ArrowUp", "End");
  await app.type("\nredux.sync.add.u32 %r1,%r1,255");
  await expect(app.selectedRow).toContainText("255");
  await expect(app.canonical).toContainText("redux.sync.add.u32 %r1, %r1, 255;");
  await expect(app.source.locator(".squiggly-error").first()).toBeAttached();
  await expect(app.token(app.source, "redux")).toHaveCSS("color", "rgb(21, 82, 196)");

  await app.tree.hover();
  await page.mouse.wheel(0, -1e6);
  await app.row(/kernel7$/).click();
  await expect(app.source).toContainText(".entry kernel7()");
  await expect(app.canonical).toContainText(".entry kernel7()");

  await app.source.locator(".monaco-editor").click();
  await expect(async () => {
    await app.press("ControlOrMeta+z");
    await expect(app.status).toContainText("2 kernels", { timeout: 200 });
  }).toPass({ intervals: [0] });
  await app.press("ControlOrMeta+Shift+z");
  await expect(app.status).toContainText("3,000 kernels");
});

test("a long text is coloured and navigated far from its start", async ({ app }) => {
  await app.paste(`${largeModule()}/* a comment\nof\nmany\nlines${"\n".repeat(60)}exit */ .global .u32 last;`);
  await expect(app.status).toContainText("3,000 kernels");
  await app.press("ControlOrMeta+End");
  const colourOf = (text) => app.token(app.source, text).evaluate((token) => getComputedStyle(token).color);
  const comment = await app.page.evaluate(() => {
    const sample = document.body.appendChild(document.createElement("i"));
    sample.style.color = "var(--token-comment)";
    return getComputedStyle(sample).color;
  });
  await expect.poll(() => colourOf("exit")).toBe(comment);
  await app.type(" trap;");
  await expect.poll(() => colourOf("trap")).toBe("rgb(21, 82, 196)");

  await app.press("Escape", "Control+g");
  await app.type("300100");
  await app.press("Enter", "End", "ArrowLeft", "ArrowLeft", "F12");
  await expect(app.selectedRow).toContainText("%rd");
  await expect(app.source).toContainText(".reg .b64 %rd<3>;");
});

test("long work shows, and gives way to a new text", async ({ app, page }) => {
  await app.paste(`${HEADER}${"// long enough to be worth a new worker\n".repeat(10_000)}`);
  await expect(app.status).toContainText("0 instructions");
  const worker = (await Promise.all(page.workers().map(async (each) => [each, await each.evaluate("self.name")]))).find(
    ([, name]) => name.startsWith("ptx-"),
  )[0];
  await worker.evaluate("addEventListener('message', () => { for (;;); })");
  await app.type("/");
  await expect(page.getByRole("progressbar", { name: "Working" })).toBeVisible();
  await page.waitForTimeout(1000);
  await app.paste(KERNEL);
  await expect(app.status).toContainText("5 instructions");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByText("restarted")).toBeHidden();
});

test("the tree reaches the last of more rows than an element can be high", async ({ app }) => {
  await app.paste(`${HEADER}.global .u8 table[] = {${"1,".repeat(1_700_000)}99};`);
  await app.press("ControlOrMeta+End", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await expect(app.selectedRow).toHaveText("integer 99");
  await expect(app.selectedRow).toBeInViewport();
  await app.tree.evaluate((tree) => tree.scrollTo(0, 0));
  await expect(app.row(".version")).toBeInViewport();
  await app.tree.evaluate((tree) => tree.scrollTo(0, tree.scrollHeight));
  await expect(app.selectedRow).toBeInViewport({ ratio: 0.9 });
});

test("text over 100 MB is refused, and the open document stays", async ({ app, page }) => {
  await app.source.locator(".monaco-editor").click();
  await page.evaluate(() => {
    const clipboardData = { getData: () => "\n".repeat(101 * 2 ** 20) };
    document.activeElement.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  });
  await expect(page.getByRole("alert").filter({ hasText: "100 MB" })).toBeVisible();
  await expect(app.source).toContainText("mbarrier.arrive");
});

test("a text too big for a link is offered as a file", async ({ app, page }) => {
  await app.paste(`// ${randomBytes(800_000).toString("base64")}`);
  await app.button("Share").click();
  const notice = page.getByRole("alert").filter({ hasText: "1,000,000 characters" });
  await expect(notice).toBeVisible();
  await expect(page.getByRole("menuitem", { name: /^Without debug data/ })).toBeEnabled();
  await expect(page.getByRole("menuitem", { name: /^Download/ })).toBeVisible();
});
