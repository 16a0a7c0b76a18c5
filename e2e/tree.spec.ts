import { expect, KERNEL, test } from "./playground.ts";

test.beforeEach(async ({ app }) => {
  await app.paste(KERNEL);
  await expect(app.status).toContainText("5 instructions");
  await app.press("ControlOrMeta+End");
});

test("one selection runs through all panes", async ({ app }) => {
  const expectEverywhere = async (text: string) => {
    await expect(app.selectedRow).toContainText(text);
    await expect.poll(() => app.marked(app.source)).toBe(text);
    await expect.poll(() => app.marked(app.canonical)).toBe(text);
  };
  await app.token(app.source, "0xff").click();
  await expectEverywhere("0xff");
  // The two texts hold this modifier in different places.
  await app.token(app.canonical, "redux").click();
  await app.press(...Array("redux.sync.a".length).fill("ArrowRight"));
  await expectEverywhere(".add");
  await app.tree.evaluate((tree) => tree.scrollTo(0, tree.scrollHeight));
  await app.row("ret").click();
  await expectEverywhere("ret;");
  await expect(app.region("Instruction")).toContainText("ret");

  await app.row("cvta.to").hover();
  await expect.poll(() => app.marked(app.source, "pointed")).toBe("cvta.to.global.u64 %rd2,%rd1;");
  await expect.poll(() => app.marked(app.canonical, "pointed")).toBe("cvta.to.global.u64 %rd2, %rd1;");
});

test("the tree works from the keyboard, and keeps its open nodes across edits", async ({ app }) => {
  await app.press("F6", "End", "ArrowRight", "End", "ArrowRight", "End", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await expect(app.selectedRow).toContainText("redux.sync");
  await expect(app.row(/^form arithmetic/)).toBeVisible();
  await app.press("ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown");
  await expect(app.selectedRow).toHaveText("op .add");

  await app.press("Shift+F6", "ControlOrMeta+Home");
  await app.type("// above\n");
  await expect(app.row("// above")).toBeVisible();
  await expect(app.row("redux.sync")).toHaveAttribute("aria-expanded", "true");

  await app.row(/^op /).click();
  await app.press("ArrowLeft", "ArrowLeft");
  await expect(app.row("redux.sync")).toHaveAttribute("aria-expanded", "false");
});

test("the tree is searched and exported", async ({ app, page }) => {
  await app.press("ControlOrMeta+Home", "F6", "/");
  await app.type("%RD2");
  await expect(page.getByLabel("Matches")).toHaveText("1 of 2");
  await app.press("Enter");
  await expect(page.getByLabel("Matches")).toHaveText("2 of 2");
  await expect(app.region("Instruction")).toContainText("st");
  await app.type("x");
  await expect(page.getByLabel("Matches")).toHaveText("no match");

  const tree = JSON.parse(await app.download("Export JSON"));
  expect(tree.kind).toBe("module");
  expect(JSON.stringify(tree)).toContain('"form":"arithmetic"');
});
