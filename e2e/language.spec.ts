import { expect, KERNEL, type Playground, test } from "./playground.ts";

const MANGLED = KERNEL.replaceAll("total", "_Z5totalPj").replaceAll("out", "_Z5totalPj_param_0");

const hover = (app: Playground) => app.page.locator(".monaco-hover:visible");
const suggestions = (app: Playground) => app.source.locator(".suggest-widget .monaco-list-row .label-name");
const text = async (app: Playground) => (await app.lines(app.source)).join("\n");

/** A hover that is on its way is dropped when the editor scrolls or its text changes, so point until one shows. */
async function expectHover(app: Playground, editor, token: string, expected: string) {
  await expect(async () => {
    await app.page.mouse.move(0, 0);
    await app.token(editor, token).hover();
    await expect(hover(app)).toContainText(expected, { timeout: 4000 });
  }).toPass({ timeout: 30_000 });
}

async function goTo(app: Playground, line: number, column: number) {
  await app.press("ControlOrMeta+Home", ...Array(line - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight"));
}

async function rename(app: Playground, name: string) {
  await app.press("F2");
  await expect(app.source.locator(".rename-input")).toBeFocused();
  await app.type(name);
  await app.press("Enter");
}

test("hover explains a word in the source and in the canonical text", async ({ app }) => {
  await app.paste(KERNEL);
  await expect(app.canonical).toContainText("redux.sync.add.u32");
  await expectHover(app, app.source, "redux", "Needs PTX ISA 7.0 and sm_80 or later.");
  await app.press("Escape");
  await expectHover(app, app.canonical, "0xff", "1111 1111");
});

test("a path in a hover stays text", async ({ app }) => {
  await app.paste('.file 1 "``` ![a](a.png) <b>b</b>"\n.loc 1 2 3\n');
  await expect(app.canonical).toContainText(".loc");
  await expectHover(app, app.source, ".loc", "``` ![a](a.png) <b>b</b>:2:3");
  await expect(hover(app).locator("img, b")).toHaveCount(0);
});

test("completion and signature help lead through an instruction", async ({ app }) => {
  await app.paste(KERNEL);
  await goTo(app, 12, 3);
  await app.type("mul.wide.");
  await expect(suggestions(app)).toHaveText([".u16", ".u32", ".s16", ".s32"]);
  await app.type("s3");
  await app.press("Tab");
  await app.type(" %");
  await expect(suggestions(app)).toHaveText(["%rd2", "%rd1", "%rd0"]);
  await app.press("Enter");
  await app.type(", ");
  await expect(app.source.locator(".parameter-hints-widget .parameter.active")).toHaveText("a");
  expect(await text(app)).toContain("mul.wide.s32 %rd2, ret;");
});

test("rename follows a register, refuses a clash, and is one undo", async ({ app }) => {
  await app.paste(KERNEL);
  await goTo(app, 10, 23);
  await expect(app.source.locator(".wordHighlightStrong")).toHaveCount(1);
  await expect(app.source.locator(".wordHighlight")).toHaveCount(1);
  await rename(app, "out");
  await expect(app.source.locator(".monaco-editor-overlaymessage")).toContainText("out is already declared on line 4.");
  await rename(app, "sum");
  await expect.poll(() => text(app)).toMatch(/%r<3>, sum;.*add sum,%r1.*\[%rd2\],sum;/s);
  await expect(app.status).toContainText("no problems");
  await app.press("ControlOrMeta+z");
  await expect.poll(() => text(app)).toBe(KERNEL);
});

test("definition, references, folding and format", async ({ app }) => {
  await app.paste(KERNEL);
  await goTo(app, 8, 22);
  await app.press("F12");
  await expect(app.selectedRow).toHaveText(/name\s+out/);
  await app.press("Shift+F12");
  await expect(app.source.locator(".peekview-widget .monaco-list-row")).toHaveCount(2);
  await app.press("Escape", "Shift+Alt+f");
  await expect.poll(() => text(app)).toContain("    redux.sync.add.u32 %r2, %r1, 0xff;");
  await app.press("ControlOrMeta+k", "ControlOrMeta+0");
  await expect.poll(() => text(app)).not.toContain("redux");
});

test("C++ names are demangled in the tree, the outline and the hover", async ({ app }) => {
  await app.paste(MANGLED);
  await expect(app.row(/total\(unsigned int\*\)/).first()).toBeVisible();
  await expectHover(app, app.source, "_Z5totalPj_param_0", "total(unsigned int*)::param_0");
  await app.press("Escape", "ControlOrMeta+Shift+o");
  await expect(app.source.locator(".quick-input-list").getByText("total(unsigned int*)").first()).toBeVisible();
});

test("navigation works above 300,000 lines", async ({ app }) => {
  await app.paste(`.entry k() {\n.reg .b32 far;\n${"ret;\n".repeat(310_000)}not.b32 far, far`);
  await expect(app.status).toContainText("310,001 instructions");
  // Its bar would push the last line out of view.
  await expect(app.button("Add header")).toBeVisible();
  await app.press("ControlOrMeta+End");
  await expect(app.source.locator(".wordHighlightStrong")).toHaveCount(1);
  await app.press("F12");
  await expect.poll(() => text(app)).toContain(".reg .b32 far;");
});
