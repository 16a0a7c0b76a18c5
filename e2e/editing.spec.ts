import { expect, KERNEL, test } from "./playground.ts";

test("opens on a kernel with an instruction selected, and asks no other origin for anything", async ({ app, page }) => {
  await expect(app.selectedRow).toContainText("mbarrier.arrive.expect_tx");
  await expect(app.region("Instruction")).toContainText("scope");
  await expect(app.status).toContainText(/ISA 9\.0 · sm_90a · 2 kernels · \d+ instructions ·\sno problems/);
  const origins = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((e) => new URL(e.name).origin),
  );
  expect(new Set(origins)).toEqual(new Set([new URL(page.url()).origin]));
});

test("every example opens without problems, on an instruction", async ({ app, page }) => {
  for (const [title, focus] of [
    ["SAXPY", "cvta.to"],
    ["Warp reduction", "redux.sync"],
    ["Cache policies", "createpolicy.range"],
    ["Tensor cores", "mma.sync"],
    ["TMA transpose", "mbarrier.arrive"],
    ["Warpgroup multiply", "wgmma.mma_async"],
    ["Tensor memory", "tcgen05.mma"],
    ["Source lines", "shfl.sync"],
  ]) {
    await app.button("Examples").click();
    await page.getByRole("menuitem", { name: title }).click();
    await expect(app.selectedRow).toContainText(focus);
    await expect(app.status).toContainText("no problems");
  }
});

test("all panes follow a paste, an edit, an error and its repair", async ({ app, page }) => {
  await app.paste(`\ufeff${KERNEL.replaceAll("\n", "\r\n")}`);
  await expect(app.status).toContainText(/1 kernel · 5 instructions ·\sno problems/);
  await expect(app.canonical).toContainText("redux.sync.add.u32 %r2, %r1, 0xff; // whole warp");

  await app.token(app.source, "ret").click();
  await app.press("End", "Enter");
  await app.type("cvta.global.u64 %rd1,%rd7;");
  await expect(app.canonical).toContainText("cvta.global.u64 %rd1, %rd7;");
  await expect(app.selectedRow).toContainText("cvta.global.u64 %rd1,%rd7");
  await expect(app.status).toContainText("1 error");
  await expect(app.source.locator(".squiggly-error")).toHaveCount(1);

  await app.button("1 error").click();
  await page.getByRole("treeitem", { name: /13:24.*%rd7/ }).click();
  await expect.poll(() => app.marked(app.source)).toBe("%rd7");
  await app.press("Enter", "End", "ArrowLeft", "Backspace", "2");
  await expect(app.region("Problems")).toContainText("No problems");
  await expect(app.source.locator(".squiggly-error")).toHaveCount(0);
});

test("a lone instruction is a fragment, drawn as its parts", async ({ app }) => {
  await app.paste("@!%p1 redux.sync.f32.abs.min %f1, %f2, -1");
  await expect(app.status).toContainText(/Fragment · 1 instruction ·\sno problems/);
  const parts = app.region("Instruction").getByRole("listitem").locator("code");
  await expect(parts).toHaveText(["@!%p1", "redux", ".sync", ".min", ".abs", ".f32", "%f1", "%f2", "-1"]);
});

test("the canonical text is copied, downloaded and put in place of the source", async ({ app, page }) => {
  await app.paste("ret ; // done\nmov.u32  %r1 , 1;");
  await app.button("Copy").click();
  await expect.poll(app.clipboard).toBe("ret; // done\nmov.u32 %r1, 1;\n");

  await page.getByRole("radio", { name: "Compact" }).click();
  await expect.poll(() => app.lines(app.canonical)).toEqual(["ret;", expect.stringMatching(/%r1,1;$/), ""]);
  const compact = await app.download("Download");
  expect(compact.split("\n")).toEqual(await app.lines(app.canonical));

  await app.button("Replace source").click();
  await expect.poll(() => app.lines(app.source)).toEqual(compact.split("\n"));
  await app.source.locator(".monaco-editor").click();
  await app.press("ControlOrMeta+z");
  await expect.poll(() => app.lines(app.source)).toEqual(["ret ; // done", "mov.u32  %r1 , 1;"]);
});

test("an example that replaces the user's text can be undone", async ({ app, page }) => {
  await app.paste("ret;");
  await app.button("Examples").click();
  await page.getByRole("menuitem", { name: "SAXPY" }).click();
  await app.button("Undo").click();
  await expect.poll(() => app.lines(app.source)).toEqual(["ret;"]);
});

for (const [death, cause] of [
  ["is closed", () => self.close()],
  ["throws", () => void setTimeout(() => reportError(new Error("planned")))],
] as const) {
  test(`a worker that ${death} restarts with the text intact`, async ({ app, page }) => {
    await app.paste(KERNEL);
    await expect(app.status).toContainText("5 instructions");
    const worker = page.workers().find((candidate) => !candidate.url().includes("editor.worker"));
    await Promise.all([page.waitForEvent("worker"), worker.evaluate(cause).catch(() => {})]);
    await expect(page.getByText("was restarted")).toBeVisible();
    await app.type(".global .u32 after;");
    await expect(app.canonical).toContainText(".global .u32 after;");
    await expect(app.status).toContainText("5 instructions");
    await expect(app.row("after")).toBeVisible();
  });
}

test("the placeholder shows only while the editor is empty", async ({ app }) => {
  const placeholder = app.source.getByText("Paste PTX here");
  await expect(placeholder).toBeHidden();
  await app.source.locator(".monaco-editor").click();
  await app.press("ControlOrMeta+a", "Delete");
  await expect(placeholder).toBeVisible();
  await app.paste("// a large paste gets a new model\n".repeat(10_000));
  await expect(placeholder).toBeHidden();
  await app.press("ControlOrMeta+z");
  await expect(placeholder).toBeVisible();
});
