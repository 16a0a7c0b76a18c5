import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.ts";

const LOOP = `.version 8.0
.target sm_90
.address_size 64
.entry count(.param .u64 out)
{
  .reg .b32 %r<3>;
  .reg .b64 %rd<2>;
  .reg .pred %p<3>;
  ld.param.u64 %rd1, [out];
  mov.u32 %r1, %tid.x;
  setp.eq.u32 %p1, %r1, 0;
  @%p1 exit;
again:
  ld.u32 %r2, [%rd1];
  add.u32 %r1, %r1, %r2;
  setp.lt.u32 %p2, %r1, 99;
  @%p2 bra again;
  st.u32 [%rd1], %r1;
  ret;
  trap;
}
`;

const chain = (count) =>
  `.entry k() {\n${Array.from({ length: count }, (_, i) => `L${i}: @p bra L${Math.min(i + 2, count - 1)};`).join("\n")}\n}`;

const graphOf = (app) => app.page.getByRole("application", { name: "Control-flow graph" });
const block = (app, name) => graphOf(app).getByRole("group", { name: `Block ${name}`, exact: true });

async function show(app, text, tab = "Control flow") {
  await app.paste(text);
  await app.press("ControlOrMeta+Home");
  await app.tab(tab).click();
}

test("the graph marks loops and dead code, and shares the selection", async ({ app }) => {
  await show(app, LOOP);
  await expect(app.region("Control flow")).toContainText("4 blocks · 1 loop · 1 unreachable");
  await expect(block(app, "again")).toContainText("loop");
  await expect(block(app, "line 20")).toContainText("unreachable");
  await expect(graphOf(app).locator(".flow-label")).toHaveText(["!%p1", "%p1", "%p2", "!%p2"]);

  await block(app, "entry").getByRole("button", { name: "mov.u32" }).click();
  await expect.poll(() => app.marked(app.source)).toBe("mov.u32 %r1, %tid.x;");
  await app.press("PageDown");
  await expect(block(app, "again")).toHaveAttribute("aria-current", "true");
  await app.token(app.source, "ret").click();
  await expect(block(app, "line 18")).toHaveAttribute("aria-current", "true");
  await expect(block(app, "line 18")).toBeInViewport();
});

test("it pans and zooms by keys, mouse and touch", async ({ app, page }) => {
  await show(app, LOOP);
  const box = () => block(app, "entry").boundingBox();
  const start = await box();
  await graphOf(app).press("ArrowRight");
  expect((await box()).x).toBeCloseTo(start.x - 80);

  const { x, y } = await graphOf(app).boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 20);
  await page.mouse.up();
  expect((await box()).x).toBeCloseTo(start.x);

  await app.press("+");
  expect((await box()).width).toBeCloseTo(start.width * 1.3, 0);
  await page.mouse.wheel(0, 500);
  await expect.poll(async () => (await box()).width).toBeLessThan(start.width);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await app.tab("Problems").click();
  await app.tab("Control flow").click();
  const before = await box();
  const fingers = (gap) => [100, 100 + gap].map((along) => ({ x: x + along, y: y + 50 }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(100) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(150) });
  await expect.poll(async () => (await box()).width).toBeCloseTo(before.width * 1.5, 0);
});

test("a graph of 3,000 blocks shows the selection's neighbourhood", async ({ app }) => {
  await show(app, chain(3000));
  await expect(app.region("Control flow")).toContainText("3,000 blocks · 1 loop · 60 shown");
  await expect(block(app, "entry").or(block(app, "L0"))).toBeInViewport();
  await app.source.locator(".monaco-editor").click();
  await app.press("ControlOrMeta+End", "ArrowUp");
  await expect(block(app, "L2999")).toBeInViewport();
});

test("the layout loads on demand, and can be cancelled and started again", async ({ app, page }) => {
  const layoutWorkers = async () =>
    (await Promise.all(page.workers().map((each) => each.evaluate(() => self.name)))).filter(
      (name) => name === "layout",
    );
  expect(await layoutWorkers()).toEqual([]);
  await page.context().route("**/elk-worker*", () => {});
  await show(app, LOOP);
  await app.button("Cancel").click();
  await expect(page.getByText("The layout was cancelled.")).toBeVisible();
  await page.context().unrouteAll({ behavior: "ignoreErrors" });
  await app.button("Try again").click();
  await expect(block(app, "again")).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("it is drawn offline", async ({ app, page, context }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await show(app, LOOP);
    await expect(block(app, "again")).toBeVisible();
  });
});

test("the pressure chart gives the peak and what is live, and shares the selection", async ({ app }) => {
  await show(app, LOOP, "Kernels");
  const pressure = app.region("Register pressure");
  await expect(pressure).toContainText("estimate over virtual registers");
  await expect(pressure.getByRole("definition")).toHaveText(["%rd1", "%r1 %r2"]);
  await app.button("Peak 4 at line 15").click();
  await expect.poll(() => app.marked(app.source)).toBe("add.u32 %r1, %r1, %r2;");
  const chart = pressure.getByRole("slider");
  await expect(chart).toHaveAttribute("aria-valuetext", "Line 15: 4 registers, 0 predicates");
  await chart.press("ArrowRight");
  await expect(chart).toHaveAttribute("aria-valuetext", "Line 16: 3 registers, 0 predicates");
  await pressure.getByRole("radio", { name: "At the selection" }).click();
  await expect(pressure.getByRole("definition")).toHaveText(["%rd1", "%r1"]);
  await chart.click({ position: { x: 2, y: 20 } });
  await expect(pressure).toContainText("Nothing is live.");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    const violations = async (selector) => (await new AxeBuilder({ page }).include(selector).analyze()).violations;
    await page.emulateMedia({ colorScheme });
    await show(app, LOOP);
    await block(app, "entry").getByRole("button", { name: "mov.u32" }).click();
    expect(await violations(".flow")).toEqual([]);
    await app.tab("Kernels").click();
    await app.region("Register pressure").scrollIntoViewIfNeeded();
    expect(await violations(".pressure")).toEqual([]);
  });
}
