import AxeBuilder from "@axe-core/playwright";
import { expect, KERNEL, test } from "./playground.ts";

const FAULTY = KERNEL.replace("%r2,%r1,0xff", "%r2,%r7,0xff")
  .replace("st.global.u32 [%rd2],%r2", "st.globl.u32 [%rd2],%r2")
  .replace("  ret;", "  add.sat.sat.s32 %r1,%r1,%r9;\n  ret;");

const list = (app) => app.region("Problems").getByRole("tree");
const activeRow = (app) => list(app).getByRole("treeitem", { selected: true });
const sourceText = async (app) => (await app.lines(app.source)).join("\n");

test("a quick fix comes from Ctrl+., the light bulb and the hover, and is one undoable edit", async ({ app, page }) => {
  const faulty = KERNEL.replace("st.global", "st.globl");
  const best = page.getByRole("option", { name: /Change ‘\.globl’ to ‘\.global’/ });
  const hover = page.locator(".monaco-hover:visible");
  await app.paste(faulty);
  for (const openMenu of [
    () => app.press("ControlOrMeta+."),
    () => app.source.locator(".lightBulbWidget:visible").click(),
    async () => {
      await app.token(app.source, "redux").hover();
      await app.token(app.source, ".globl").hover();
      await expect(hover.locator(".marker-message code").first()).toHaveText(".globl");
      await expect(hover.getByText("View Problem")).toHaveCount(0);
      await hover.getByText("Quick Fix").click();
    },
  ]) {
    await expect(app.status).toContainText("1 error");
    await app.token(app.source, ".globl").click();
    await openMenu();
    await expect(best).toBeVisible();
    await app.press("Enter");
    await expect(app.status).toContainText("no problems");
    await expect.poll(() => sourceText(app)).toBe(KERNEL);
    await app.press("ControlOrMeta+z");
    await expect.poll(() => sourceText(app)).toBe(faulty);
  }
});

test("a fix is not applied to a text that has changed since it was offered", async ({ app, page }) => {
  await app.paste(KERNEL);
  const link = await app.share();
  await app.paste(KERNEL.replace("st.global", "st.globl"));
  await app.token(app.source, ".globl").click();
  await app.press("ControlOrMeta+.");
  await expect(page.getByRole("option", { name: ".global" })).toBeVisible();
  await page.evaluate((url) => location.assign(url), link);
  await expect(app.status).toContainText("no problems");
  await app.press("Enter");
  await expect(page.getByText("it was not applied")).toBeVisible();
  await expect.poll(() => sourceText(app)).toBe(KERNEL);
});

test("axe finds nothing in a problem's hover or in the menu of fixes", async ({ app, page }) => {
  await app.paste(KERNEL.replace("st.global", "st.globl"));
  await expect(app.status).toContainText("1 error");
  for (const [key, widget] of [
    ["F8", ".marker-message"],
    ["ControlOrMeta+.", ".action-widget [role=listbox]"],
  ]) {
    await app.press(key);
    await expect(page.locator(widget)).toBeVisible();
    await expect.poll(async () => (await new AxeBuilder({ page }).include(widget).analyze()).violations).toEqual([]);
  }
});

test("markup in a message stays text", async ({ app, page }) => {
  await app.paste('add.s32 %r1, %r2, "<img src=x> [a](b)";');
  await expect(app.status).toContainText("1 error");
  await app.press("F8");
  await expect(page.locator(".marker-message")).toContainText("<img src=x> [a](b)");
  await expect(page.locator(".marker-message :is(img, a)")).toHaveCount(0);
});

test("the Problems tab groups, filters and fixes by keyboard", async ({ app, page }) => {
  await app.paste(FAULTY);
  await app.button("3 errors, 1 warning").click();
  const rows = list(app).getByRole("treeitem");
  await expect(rows).toHaveText([/Undeclared name2/, /%r7/, /%r9/, /Modifier not/, /globl/, /Repeated/, /twice/]);

  await list(app).focus();
  await app.press("Home", "ArrowLeft");
  await expect(rows).toHaveCount(5);
  await app.press("ArrowDown", "ArrowDown");
  await expect.poll(() => app.marked(app.source)).toBe(".globl");
  await expect(app.region("Message and fixes").getByRole("button").first()).toContainText("Change .globl to .global");
  await app.press("1");
  await expect(app.status).toContainText("2 errors");
  await expect(list(app)).toBeFocused();

  await page.getByRole("radio", { name: "By line" }).click();
  await expect(rows).toHaveText([/%r7/, /twice/, /%r9/]);
  await app.button("Show 1 warning").click();
  await expect(rows).toHaveText([/%r7/, /%r9/]);
  await app.token(app.source, "%r9").click();
  await expect(activeRow(app)).toContainText("%r9");
  await app.region("Message and fixes").getByRole("button", { name: "%r<10>" }).click();
  await expect(app.region("Problems")).toContainText("The filter hides every problem");
});

test("100,000 problems are listed, and F8 reaches them all", async ({ app, page }) => {
  await app.paste(`ret;\n${"frob;\n".repeat(99_999)}last;\n`);
  await app.button("100,000 errors").click();
  await list(app).focus();
  await app.press("End");
  await expect(activeRow(app)).toContainText("100001:1");
  await app.press("Enter");
  await expect(app.source.getByRole("textbox")).toBeFocused();
  await app.press("F8");
  await expect(activeRow(app)).toContainText(/^2:1/);
  await expect(page.locator(".marker-message")).toContainText("frob is not");
  await app.press("Shift+F8");
  await expect(page.locator(".marker-message")).toContainText("last is not");
});

test("the status bar gives the requirements, and each reason leads to its statement", async ({ app, page }) => {
  await app.paste("ret;\nredux.sync.add.u32 %r1, %r2, -1;");
  await app.button("Needs ISA 7.0 (CUDA 11.0) · sm_80 and later").click();
  await page.getByRole("button", { name: "redux.sync needs sm_80 or later. line 2" }).click();
  await expect(app.selectedRow).toContainText("redux.sync");
});

test("Check as tries another target, offers no header fix, travels in the link and resets", async ({ app, page }) => {
  await app.paste(KERNEL);
  await app.button("Check as…").click();
  await page.getByRole("combobox", { name: "Target" }).selectOption("sm_75");
  await app.press("Escape");
  await app.button("1 error").click();
  const detail = app.region("Message and fixes");
  await expect(detail).toContainText("needs sm_80 or later, but it is being checked for sm_75");
  await expect(detail.getByRole("button")).toHaveText(["Check as written"]);

  const link = await app.share();
  await page.goto("about:blank");
  await app.open(link);
  await expect(app.button("Checking as sm_75")).toBeVisible();
  await expect(app.status).toContainText("1 error");
  await expect.poll(() => sourceText(app)).toBe(KERNEL);
  await app.button("Stop checking as another version or target").click();
  await expect(app.status).toContainText("no problems");
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 390],
] as const) {
  test(`axe finds nothing serious in problems and popovers: ${colorScheme}, ${width} wide`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await app.paste(FAULTY);
    await app.button("3 errors, 1 warning").click();
    await app.button("Check as…").click();
    await page.getByRole("combobox", { name: "Version" }).selectOption("8.8");
    for (const popover of ["Check as", "Requirements"]) {
      if (popover === "Requirements") await page.getByRole("button", { name: "Needs ISA" }).click();
      await expect(page.getByRole("dialog", { name: popover }).getByRole("heading").first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      await app.press("Escape");
    }
  });
}
