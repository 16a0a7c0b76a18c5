import AxeBuilder from "@axe-core/playwright";
import { expect, KERNEL, test } from "./playground.ts";

async function seriousFindings(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("a swap edits the source, says what the operands must become, and is undone", async ({ app, page }) => {
  const tab = app.region("Instruction");
  await app.paste("ld.global.v2.f32 {%f1, %f2}, [%rd1];");
  await tab.getByRole("button", { name: ".v2 vector size" }).click();
  const wider = page.getByRole("menuitemradio", { name: /^\.v4/ });
  await expect(wider).toContainText("result: 4 × f32");
  expect(await seriousFindings(page)).toEqual([]);
  await wider.click();
  await expect.poll(() => app.lines(app.source)).toEqual(["ld.global.v4.f32 {%f1, %f2}, [%rd1];"]);
  await expect(tab).toContainText("must be a vector of 4 elements");
  await app.press("ControlOrMeta+z");
  await expect.poll(() => app.lines(app.source)).toEqual(["ld.global.v2.f32 {%f1, %f2}, [%rd1];"]);
});

test("a menu item that lies over the panel's divider takes its click", async ({ app, page }) => {
  await app.paste("ld.global.f32 %f1, [%rd1];");
  const divider = await page.getByRole("separator", { name: "Resize the bottom panel" }).boundingBox();
  await app.region("Instruction").getByRole("button", { name: ".f32 type" }).click();
  await page.getByRole("menuitemradio", { name: /^\.f64/ }).hover();
  const menu = await page.getByRole("menu").boundingBox();
  await page.mouse.click(menu.x + 60, divider.y);
  await expect.poll(async () => (await app.lines(app.source))[0]).toMatch(/^ld\.global\.(?!f32)/);
});

test("an omitted slot shows its default, and is filled from the keyboard", async ({ app, page }) => {
  await app.paste("add.f32 %f1, %f2, %f3;");
  await expect(app.region("Instruction")).toContainText("Subnormal numbers are kept");
  await app.button("ftz: default").press("Enter");
  await expect(page.getByRole("menuitemradio", { checked: true })).toBeFocused();
  await app.press("ArrowDown");
  await expect(page.getByRole("menuitemradio", { name: /^\.ftz/ })).toBeFocused();
  await app.press("Enter");
  await expect.poll(() => app.lines(app.source)).toEqual(["add.ftz.f32 %f1, %f2, %f3;"]);
  await expect(app.button("ftz: default")).toBeHidden();
  await app.press("ControlOrMeta+z");
  await expect.poll(() => app.lines(app.source)).toEqual(["add.f32 %f1, %f2, %f3;"]);
});

test("an operand leads to its declaration", async ({ app }) => {
  await app.paste(KERNEL);
  await app.token(app.source, "redux").click();
  await app.region("Instruction").getByRole("button", { name: "line 6" }).first().click();
  await expect(app.region("Instruction")).toContainText("3 registers, %r0 to %r2");
});

test("a reference link opens its entry and leaves the text and its link alone", async ({ app, page }) => {
  const reference = page.getByRole("dialog", { name: "Reference" });
  await app.paste("ret;");
  const permalink = await app.share();
  await page.goto("./#ref=redux.sync/float");
  await expect(reference.getByRole("article", { name: "redux.sync" })).toContainText("redux.sync.min.f32");
  await reference.getByRole("button", { name: "Copy link", exact: true }).click();
  await expect.poll(app.clipboard).toMatch(/\/sub\/path\/#ref=redux\.sync$/);
  await app.press("Escape");
  await expect(page).toHaveURL(permalink);
  expect(await app.lines(app.source)).toEqual(["ret;"]);

  await page.goto("about:blank");
  await page.goto("./#ref=%25tid");
  await expect(reference.getByRole("article", { name: "%tid" })).toContainText("threadIdx");
  await expect(page).toHaveURL(/#ref=%25tid$/);
});

test("the reference is searched and filtered, and its example opens undoably", async ({ app, page }) => {
  const reference = page.getByRole("dialog", { name: "Reference" });
  const entries = reference.getByRole("listbox").getByRole("option");
  await app.paste("ret;");
  await app.press("ControlOrMeta+k");
  await expect(reference.getByRole("article", { name: "ret" })).toBeVisible();
  await app.type("elect.sy");
  await expect(entries).toHaveCount(1);
  await reference.getByRole("combobox", { name: "Target" }).selectOption("sm_80");
  await expect(entries).toHaveCount(0);
  await reference.getByRole("combobox", { name: "Target" }).selectOption("sm_90");
  await reference.getByRole("button", { name: "Open example" }).click();
  await expect(app.status).toContainText(/sm_90 .*no problems/);
  await expect(app.region("Instruction")).toContainText("elect");
  await app.button("Undo").click();
  await expect.poll(() => app.lines(app.source)).toEqual(["ret;"]);
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 390],
] as const) {
  test(`axe finds nothing serious in the reference: ${colorScheme}, ${width} wide`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await app.button("Reference").click();
    await expect(page.getByRole("article", { name: "mbarrier.arrive" })).toBeVisible();
    expect(await seriousFindings(page)).toEqual([]);
  });
}
