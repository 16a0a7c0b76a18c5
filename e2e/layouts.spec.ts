import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.ts";

const MMA = "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {d0,d1,d2,d3}, {a0,a1,a2,a3}, {b0,b1}, {d0,d1,d2,d3};";
const ACCUMULATOR = Array.from({ length: 128 }, (_, index) => `%f${index}`);
const WGMMA = `wgmma.mma_async.sync.aligned.m64n256k16.f32.f16.f16 {${ACCUMULATOR}}, x, y, 1, 1, 1, 0, 0;`;

const figure = (within, title) => within.getByRole("figure", { name: `Layout of ${title}` });
const readout = (within) => within.locator(".layout-bar").getByRole("status");
const litChips = (within) => within.locator('.layout-chips [aria-current="true"]');
const pixels = (within) => within.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("an element, a thread and a register light each other", async ({ app }) => {
  await app.paste(MMA);
  const tab = app.region("Instruction");
  await expect(tab.getByRole("figure", { name: /^Layout/ })).toHaveCount(4);
  const unlit = await pixels(figure(tab, "B"));

  await figure(tab, "A")
    .locator("canvas")
    .hover({ position: { x: 100, y: 50 } });
  await expect(readout(tab)).toHaveText("A, row 1, column 3: thread 5, a0, bits 16–31");
  await expect(litChips(tab)).toHaveText(["T5", "a0"]);
  expect(await pixels(figure(tab, "B"))).not.toBe(unlit);

  await figure(tab, "C").getByRole("button", { name: "d2" }).hover();
  await expect(readout(tab)).toHaveText("d2: C, rows 8–15 × columns 0, 2, 4, 6");
  await expect(litChips(tab)).toHaveText(["d2", "d2"]);

  await app.button("T6").click();
  await app.status.hover();
  await expect(readout(tab)).toContainText("Thread 6: A rows 1, 9 × columns 4–5, 12–13; B rows 4–5, 12–13 × column 1");
  await app.button("T6").click();
  await app.status.hover();
  await expect.poll(() => pixels(figure(tab, "B"))).toBe(unlit);
});

test("a link to an operand opens on its picture", async ({ app, page }) => {
  await app.paste(MMA);
  await app.row(/^b vector/).click();
  const first = app.region("Instruction").getByRole("figure").first();
  await expect(first).toHaveAccessibleName(/^Layout of B/);
  const link = await app.share();
  await page.goto("about:blank");
  await app.open(link);
  await expect(first).toHaveAccessibleName(/^Layout of B/);
  await expect(first.locator("canvas")).toBeInViewport({ ratio: 0.5 });
});

test("the keyboard reaches the last element of the widest accumulator, on a phone too", async ({ app, page }) => {
  await app.paste(WGMMA);
  await page.setViewportSize({ width: 390, height: 800 });
  await app.button("Enlarge the layouts").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("Elements", { exact: true }).click();
  await app.press("Tab", "Tab", "End", "PageDown");
  await expect(readout(dialog)).toHaveText("D, row 63, column 255: thread 127 (warp 3, lane 31), %f127");
  await expect(dialog.locator(".layout-cursor")).toBeInViewport();
  await app.press("Escape");
  await expect(dialog).toBeHidden();
});

test("an unverified layout is not drawn", async ({ app }) => {
  await app.paste("wgmma.mma_async.sync.aligned.m64n8k256.s32.b1.b1.and.popc {a,b,c,d}, x, y, 1;");
  await expect(app.region("Instruction")).toContainText("D: no picture.");
  await expect(app.region("Instruction").getByRole("figure", { name: /^Layout/ })).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the pictures are accessible in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.paste(MMA);
    const violations = async (selector) => (await new AxeBuilder({ page }).include(selector).analyze()).violations;
    await expect(figure(page, "A")).toBeVisible();
    expect(await violations(".layouts")).toEqual([]);
    await app.button("Enlarge the layouts").click();
    expect(await violations(".layouts-dialog")).toEqual([]);
  });
}
