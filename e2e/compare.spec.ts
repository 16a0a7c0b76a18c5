import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, Playground, test } from "./playground.ts";

const build = (name) => readFileSync(`src/core/analysis/diff/fixtures/${name}.ptx`, "utf8");
const tab = (app) => app.region("Compare");
const status = (app) => tab(app).getByRole("status");
const activeRow = (app) => tab(app).getByRole("listbox", { name: "Changes" }).getByRole("option", { selected: true });

async function pasteSecond(app, text) {
  await app.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await app.tab("Compare").click();
  await expect(app.button("Paste a second text")).toBeVisible();
  await app.press("ControlOrMeta+v");
}

async function compare(app, source = "constant") {
  await app.paste(build(source));
  await pasteSecond(app, build("base"));
  await expect(status(app)).toContainText("1 of");
}

test("a changed constant is marked, and the sides swap", async ({ app }) => {
  await compare(app);
  await expect(activeRow(app).locator("mark")).toHaveText(["0f3F000000", "0f3E800000"]);
  await app.button("Swap the sides").click();
  await expect(activeRow(app).locator("mark")).toHaveText(["0f3E800000", "0f3F000000"]);
  await expect(tab(app).getByRole("listbox", { name: "Functions" })).toContainText("blur 1 change");
});

test("keys step through the changes, with the selection and the mix", async ({ app }) => {
  await compare(app, "inserted");
  await expect(tab(app).getByRole("list", { name: "Change in instruction mix" })).toContainText("+3");
  await tab(app).getByRole("listbox", { name: "Changes" }).focus();
  await app.press("n", "n", "p", "ArrowDown");
  await expect(status(app)).toHaveText("2 of 3 changes");
  await expect(activeRow(app)).toContainText("atom.global.add");
  await expect(app.selectedRow).toContainText("atom.global.add");
  await app
    .row(/mad\.lo|setp|bra/)
    .first()
    .click();
  await expect(activeRow(app)).not.toContainText("atom.global.add");
});

test("a fold opens at its place", async ({ app }) => {
  await compare(app);
  await tab(app).getByRole("listbox", { name: "Changes" }).press("Home");
  await tab(app).getByText("equal lines").first().click();
  await expect(activeRow(app)).toContainText(".entry blur");
});

test("it is live as the source is edited", async ({ app }) => {
  await app.tab("Compare").click();
  await app.button("Use a copy of the source").click();
  await expect(status(app)).toHaveText("No changes");
  await app.source.locator(".monaco-editor").click();
  await app.press("ControlOrMeta+End");
  await app.type("\n.global .u32 added;");
  await expect(activeRow(app)).toContainText(".global .u32 added;");
});

test("the second text outlives the worker and a reload, and goes to Recent when replaced", async ({ app, page }) => {
  await compare(app);
  const worker = page.workers().find((candidate) => !candidate.url().includes("editor.worker"));
  await Promise.all([page.waitForEvent("worker"), worker.evaluate(() => self.close()).catch(() => {})]);
  await app.button("Swap the sides").click();
  await expect(activeRow(app).locator("mark")).toHaveText(["0f3E800000", "0f3F000000"]);
  await page.reload();
  await expect(activeRow(app).locator("mark")).toHaveText(["0f3E800000", "0f3F000000"]);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "same.ptx"));
    return transfer;
  }, build("constant"));
  await status(app).dispatchEvent("drop", { dataTransfer });
  await expect(status(app)).toHaveText("No changes");
  await expect(tab(app)).toContainText("same.ptx");
  await app.button("Recent").click();
  await expect(page.getByRole("menuitem", { name: /^blur/ })).toHaveCount(1);
});

test("a link holds the comparison only while it is in view", async ({ app, browser }) => {
  await compare(app);
  const link = await app.share();
  const other = new Playground(await browser.newPage());
  await other.open(link);
  await expect(activeRow(other).locator("mark")).toHaveText(["0f3F000000", "0f3E800000"]);

  await app.tab("Instruction").click();
  await app.button("Share").click();
  await expect.poll(app.clipboard).not.toBe(link);
  const third = new Playground(await browser.newPage());
  await third.open(await app.clipboard());
  await third.tab("Compare").click();
  await expect(tab(third)).toContainText("Paste or drop a second module");
});

const DIFF = "--- a/k.ptx\n+++ b/k.ptx\n@@ -1,2 +1,2 @@\n-\tmov.u32 %r1, 1;\n-\tret;\n+\tmov.u32 %r7, 2;\n+\tret;\n";

for (const [where, paste] of [
  ["source", (app) => app.paste(DIFF)],
  ["tab", (app) => pasteSecond(app, DIFF)],
] as const) {
  test(`a diff that is pasted into the ${where} opens as a comparison`, async ({ app }) => {
    await paste(app);
    await expect(activeRow(app).locator("mark")).toHaveText(["1", "2"]);
    await expect(app.canonical).toContainText("mov.u32 %r7, 2;");
  });
}

for (const [name, colorScheme, width] of [
  ["light", "light", 1440],
  ["dark", "dark", 1440],
  ["phone", "light", 390],
] as const) {
  test(`axe finds nothing: ${name}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await compare(app, "inserted");
    await page.setViewportSize({ width, height: 900 });
    await app.button("Next change (N)").click();
    await expect(status(app)).toContainText("2 of");
    const { violations } = await new AxeBuilder({ page }).include(".compare").analyze();
    expect(violations).toEqual([]);
  });
}
