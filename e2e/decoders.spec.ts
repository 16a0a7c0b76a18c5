import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.ts";

const WGMMA = `and.b32 %r2, %r1, 16383;
cvt.u64.u32 %rd1, %r2;
or.b64 %rd2, %rd1, 0x4000004000010000;
wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r3, %r4}, %rd2, %rd3, 1, 1, 1, 0, 0;`;

/** A paste leaves the cursor on the last instruction. */
const PICTURES = [
  ["f32 value", "mul.f32 %f2, %f1, 0f3FB8AA3B;", "1.442695"],
  ["2 × bf16", "mov.b32 %r1, 0xC0003F80;\nfma.rn.bf16x2 %r2, %r3, %r1, %r4;", "element 1-2"],
  ["Truth table", "lop3.b32 %r1, %r2, 0x000f000f, %r4, 0xEA;", "(a & b) | c"],
  ["Byte routing", "prmt.b32 %r1, %r2, 0x64, 0x4991;", "Byte 1 is filled with the sign of byte 1 of %r2"],
  ["Lane routing", "shfl.sync.down.b32 %r1, %r2, 2, 0x181f, 0x0fffffff;", "segments of 8"],
  ["Member mask", "vote.sync.all.pred %p1, %p2, 0xff0f;", "lanes 0–3, 8–15"],
  ["Descriptor of A", WGMMA, "1024 bytes"],
  [
    "Instruction descriptor",
    "tcgen05.mma.cta_group::2.kind::f16 [%r1], 0x4000404000010040, %rd2, 272630928, %p1;",
    "m256n256k16 · f32 = bf16 × bf16",
  ],
  ["Values of .elemtype", "tensormap.replace.tile.elemtype.b1024.b32 [%rd1], 10;", "10 bf16"],
];

const figure = (app, name) => app.region("Instruction").getByRole("figure", { name });

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 390],
] as const) {
  test(`each decoder is accessible and fits, ${colorScheme} at ${width} px`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    for (const [name, source, expected] of PICTURES) {
      await app.paste(source);
      await app.press("ControlOrMeta+End");
      await expect(figure(app, name)).toContainText(expected);
      // The figure may be drawn anew as the cursor settles, and has no box in between.
      await expect(async () => {
        const box = await figure(app, name).boundingBox();
        expect(box.x + box.width).toBeLessThanOrEqual(width);
      }).toPass({ timeout: 5000 });
      const { violations } = await new AxeBuilder({ page }).include(".decoders").analyze();
      expect(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`)).toEqual([]);
    }
  });
}

test("a descriptor that is no constant takes a value to try", async ({ app }) => {
  await app.paste(WGMMA);
  await app.press("ControlOrMeta+End");
  const descriptor = figure(app, "Descriptor of B");
  const box = descriptor.getByRole("textbox");
  await expect(descriptor.getByRole("group", { name: "swizzle: not known" })).toBeVisible();
  await box.fill("0x8000000000000040");
  await expect(descriptor.getByRole("group", { name: "swizzle: 64-byte" })).toBeVisible();
  await box.fill("0x1g");
  await expect(descriptor).toContainText("Not a 64-bit value");
  await descriptor.getByRole("button", { name: "Back to the value in the source" }).click();
  await expect(box).toHaveValue("");
});

test("bits flip from the keyboard, and the source stays as it was", async ({ app }) => {
  await app.paste("add.f32 %f1, %f2, 0f3F800000;");
  const float = figure(app, "f32 value");
  await float.getByRole("textbox").focus();
  await app.press("Tab", "Space");
  for (const bit of [1, 2]) {
    await app.press("ArrowRight");
    await expect(float.getByRole("toolbar").locator("button").nth(bit)).toBeFocused();
  }
  await app.press("Space");
  await expect(float.getByRole("textbox")).toHaveValue("0x9F800000");
  expect(await app.lines(app.source)).toEqual(["add.f32 %f1, %f2, 0f3F800000;"]);
});

test("a register leads to its mov, which says what the constant is for", async ({ app }) => {
  await app.paste("mov.b32 %r1, 31;\nshfl.sync.bfly.b32 %r2, %r3, 4, %r1, -1;");
  await app.press("ControlOrMeta+End");
  const routing = figure(app, "Lane routing");
  await routing.getByRole("button", { name: "line 1" }).click();
  await expect(routing).toContainText("to shfl.sync, line 2");
  await routing.getByRole("button", { name: "Lane 3 reads lane 7" }).hover();
  await expect(routing).toContainText("Lane 3 reads lane 7");
});
