import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.ts";

const rows = (app) => app.region("Kernels").getByRole("option");
const detail = (app) => app.region("Chosen function");

async function openExample(app) {
  await app.button("Examples").click();
  await app.page.getByRole("menuitem", { name: "Source lines" }).click();
  await expect(app.page.getByRole("list", { name: "Source line" })).toBeVisible();
}

test("the tab follows the selection, and a bar steps through its instructions", async ({ app }) => {
  await openExample(app);
  await app.tab("Kernels").click();
  await expect(rows(app)).toContainText(["normalize(float4*)", "normalizeSlowly(float*, int)"]);
  await expect(detail(app).getByRole("button", { name: "global load, 128-bit 1" })).toBeVisible();

  await rows(app).first().click();
  await app.press("ArrowDown");
  await expect(detail(app).getByRole("heading").first()).toHaveText("normalizeSlowly(float*, int)");
  await detail(app).getByRole("button", { name: "Local memory 2" }).click();
  await expect(app.selectedRow).toContainText("st.local");
  await app.button("Next instruction").click();
  await expect.poll(() => app.marked(app.source)).toContain("ld.local");
  await expect(detail(app)).toContainText("Local memory: 2 of 2");
});

test("20,000 kernels are sorted, filtered by demangled name and edited", async ({ app, page }) => {
  const kernel = (_, index) =>
    `.entry _Z6k${10_000 + index}P${index === 7 ? "d" : "f"}()\n{\n.shared .b8 s[${index + 1}];\n}\n`;
  await app.paste(`.version 8.0\n.target sm_90\n.address_size 64\n${Array.from({ length: 20_000 }, kernel).join("")}`);
  await app.tab("Kernels").click();
  await app.button("Shared").click();
  await expect(rows(app).first()).toContainText(/k29999\(float\*\).*20,000 shared/);
  expect(await rows(app).count()).toBeLessThan(40);

  await page.getByRole("searchbox", { name: "Filter by name" }).fill("double");
  await expect(rows(app)).toContainText(["k10007(double*)"]);
  await app.press("Enter");
  await app.token(app.source, /^8$/).dblclick();
  await app.type("64");
  await expect(rows(app)).toContainText(["64 shared"]);
});

test("an instruction shows its chain of lines, and lights the others from each", async ({ app, page }) => {
  await openExample(app);
  const chain = page.getByRole("list", { name: "Source line" });
  await expect(chain.getByRole("listitem")).toContainText([
    /sm_30_intrinsics.hpp:\d+.*__shfl_xor_sync/,
    /source-lines.cu:4.*warpSum\(float\)/,
    /source-lines.cu:15.*normalize\(float4\*\)/,
  ]);
  await expect(app.source.locator(".same-line").first()).toBeAttached();
  await expect(app.canonical.locator(".same-line").first()).toBeAttached();
  const before = await app.source.locator(".same-line").count();
  await chain.getByRole("button", { name: "source-lines.cu:15" }).click();
  await expect.poll(() => app.source.locator(".same-line").count()).toBeGreaterThan(before);
});

test("what the canonical pane hides travels in the link, and stays in a replaced source", async ({ app, page }) => {
  await openExample(app);
  await app.button("Hide").click();
  for (const item of await page.getByRole("menuitemcheckbox").all()) await item.click();
  await app.press("Escape");
  const link = await app.share();
  await page.goto("about:blank");
  await app.open(link);
  await expect.poll(() => app.marked(app.canonical)).toContain("shfl.sync");
  expect(await app.download("Download")).not.toMatch(/\.loc\s|\.file|\.section|\/\//);
  await app.token(app.canonical, "add").click();
  await expect.poll(() => app.marked(app.source)).toContain("add.f32");

  await app.button("Replace source").click();
  await expect(page.getByText("Hiding took nothing out")).toBeVisible();
  await expect(app.source).toContainText(".loc 1 4 3");
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 390],
]) {
  test(`axe finds nothing serious in kernels and lines: ${colorScheme}, ${width} wide`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await openExample(app);
    const serious = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      const found = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    };
    expect(await serious()).toEqual([]);
    await app.tab("Kernels").click();
    await rows(app).nth(1).click();
    await detail(app).getByRole("button", { name: "f64 arithmetic" }).click();
    await expect(app.button("Next instruction")).toBeVisible();
    expect(await serious()).toEqual([]);
  });
}
