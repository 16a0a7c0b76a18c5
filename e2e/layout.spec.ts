import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.ts";

test("a collapsed pane catches up when it is expanded", async ({ app }) => {
  await app.button("Collapse Canonical PTX").click();
  await expect(app.canonical).toBeHidden();
  await expect(app.button("Expand Canonical PTX")).toBeFocused();
  await app.paste("ret ;");
  await app.button("Expand Canonical PTX").click();
  await expect.poll(() => app.lines(app.canonical)).toEqual(["ret;", ""]);
});

test("at phone width the panes are tabs", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(app.tree).toBeHidden();
  await app.tab("Syntax tree").click();
  await app.row(/^scope/).click();
  await app.tab("Canonical PTX").click();
  await expect.poll(() => app.marked(app.canonical)).toBe(".cta");
  await expect(app.button("Share")).toBeInViewport({ ratio: 1 });
});

test("the five bottom tabs fit a narrow phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await app.paste("ad;\n".repeat(12));
  await expect(app.tab("Problems")).toContainText("12");
  for (const name of ["Instruction", "Control flow", "Compare"])
    await expect(app.tab(name)).toBeInViewport({ ratio: 0.98 });
});

test("Tab crosses an editor without typing, indents after another key, and leaves after Escape", async ({ app }) => {
  await app.paste("ret;");
  await app.button("Collapse Source").focus();
  await app.press("Tab", "Tab");
  await expect(app.source.locator(":focus")).toHaveCount(0);
  await app.button("Collapse Source").focus();
  await app.press("Tab", "Home", "Tab", "Escape", "Shift+Tab");
  await expect(app.button("Collapse Source")).toBeFocused();
  await expect.poll(() => app.lines(app.source)).toEqual(["    ret;"]);
});

test("the theme follows the system until one is chosen", async ({ app, page }) => {
  const editor = app.source.locator(".monaco-editor");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(editor).toHaveCSS("background-color", "rgb(20, 23, 28)");
  await app.button("Theme").click();
  await page.getByRole("menuitemradio", { name: "Light" }).click();
  await page.reload();
  await expect(editor).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 1440],
  ["light", 390],
] as const) {
  test(`axe finds nothing serious: ${colorScheme}, ${width} wide`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expect(app.region("Instruction")).toContainText("scope");
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  });
}
