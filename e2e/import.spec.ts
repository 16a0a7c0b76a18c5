import { truncateSync, writeFileSync } from "node:fs";
import { expect, KERNEL, type Playground, test } from "./playground.ts";

const bar = (app: Playground) => app.page.getByRole("status", { name: "About this text" });
const firstLine = (app: Playground) => expect.poll(async () => (await app.lines(app.source))[0]);
const eachLine = (text, map) => text.trimEnd().split("\n").map(map).join("\n");
const dumped = (text) => `\nFatbin ptx code:\n================\narch = sm_90\n\n${text}`;
const CLEAN = /1 kernel · 5 instructions.*no problems/;

async function open(app: Playground, file, trigger = () => app.button("Open").click()) {
  const chooser = app.page.waitForEvent("filechooser");
  // A key press can be quicker than the start of Playwright's interception.
  await app.page.evaluate(() => new Promise(requestAnimationFrame));
  await trigger();
  await (await chooser).setFiles(file);
}
const fileOf = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });

test("each kind of paste is unwrapped or explained", async ({ app }) => {
  for (const [text, note, status] of [
    [`See:\n\`\`\`ptx\n${KERNEL}\`\`\``, "Markdown", CLEAN],
    [`p = ${JSON.stringify(KERNEL)}`, "out of a string", CLEAN],
    [eachLine(KERNEL, (line, i) => `${i + 1}\t${line}`), "line numbers", CLEAN],
    [
      KERNEL.replace("total(", "total(int*)(\n")
        .replaceAll(/\bout\b/g, "total(int*)_param_0")
        .replace("_0)", "_0\n)"),
      "demangled",
      CLEAN,
    ],
    ["@@ -1 +1 @@\n-mov.u32 %r1, 1;\n+mov.u32 %r1, 2;", "new side", /1 instruction.*no problems/],
    ["__global__ void k(int *a) {\n  a[0] = 1;\n}\n".repeat(9), "nvcc -ptx", /1 error$|1 error\D/],
    [dumped(KERNEL + "// filler\n".repeat(30_000)), "cuobjdump", CLEAN],
  ] as const) {
    await app.paste(text);
    await expect(bar(app)).toContainText(note);
    await expect(app.status).toContainText(status);
  }
  await app.paste(KERNEL);
  await expect(bar(app)).toBeHidden();
});

test("undo gives back the text as pasted, by button and by key", async ({ app }) => {
  for (const undo of [
    () => bar(app).getByRole("button", { name: "Undo" }).click(),
    () => app.press("ControlOrMeta+z"),
  ]) {
    await app.paste(`Look:\n~~~\n${KERNEL}~~~`);
    await expect(bar(app)).toBeVisible();
    await firstLine(app).toBe(".version 8.0");
    await undo();
    await firstLine(app).toBe("Look:");
    await expect(bar(app)).toBeHidden();
  }
});

test("a paste into the text is left as it is", async ({ app }) => {
  await app.paste(KERNEL);
  await app.page.evaluate(() => navigator.clipboard.writeText('asm("ret;");'));
  await app.press("ControlOrMeta+v");
  await expect(app.status).toContainText("error");
  await firstLine(app).toBe(".version 8.0");
  await expect(bar(app)).toBeHidden();
});

test("the user switches between pieces, which keep their edits", async ({ app }) => {
  await app.paste(dumped(KERNEL.replace("sm_90", "sm_80")) + dumped(KERNEL));
  await expect(bar(app)).toContainText("2 pieces");
  await app.press("ControlOrMeta+Home");
  await app.type("  ");
  await bar(app).getByRole("radio", { name: "sm_90" }).click();
  await expect(app.status).toContainText("sm_90 · 1 kernel");
  await bar(app).getByRole("radio", { name: "sm_80" }).click();
  await firstLine(app).toBe("  .version 8.0");
});

test("a wrong constraint names the C operand, also in a link", async ({ app }) => {
  await app.paste('asm("add.s32 %0, %1, 1;" : "=r"(sum) : "l"(wide));');
  await expect(app.status).toContainText("1 error");
  await app.token(app.source.locator(".view-line", { hasText: "add" }).locator(".."), /^\s*%0$/).hover();
  await expect(app.page.getByText("An operand of the asm statement")).toBeVisible();
  await expect(app.region("Instruction")).toContainText('"=r"(sum)');
  const link = await app.share();
  await app.page.goto("about:blank");
  await app.open(link);
  await app.tab("Problems").click();
  await expect(app.page.getByRole("tabpanel")).toContainText('%1 is "l"(wide)');
});

test("a logged error is put on its line", async ({ app }) => {
  await app.paste(eachLine(`${KERNEL}ptxas k.ptx, line 12; error   : Bad`, (line) => `[rank0]: ${line}`));
  await expect.poll(async () => (await app.lines(app.source))[11]).toBe("  ret; // ptxas error: Bad");
});

test("a kernel without a header is offered one", async ({ app }) => {
  await app.paste(KERNEL.slice(KERNEL.indexOf(".entry")));
  await expect(bar(app)).toContainText(".version 7.0 for .target sm_80");
  await app.button("Add header").click();
  await expect(app.status).toContainText(/ISA 7.0 · sm_80.*no problems/);
});

test("files give the same text however they were saved", async ({ app }) => {
  const text = `// größe 大\n${KERNEL}`;
  const utf16 = () => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  for (const [i, bytes] of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16(), utf16().swap16()].entries()) {
    await app.paste("ret;");
    await open(app, fileOf(`<img src=x>${i}.ptx`, bytes), i === 0 ? () => app.press("ControlOrMeta+o") : undefined);
    await expect(app.page.getByText(`Opened “<img src=x>${i}.ptx”`)).toBeVisible();
    await expect.poll(() => app.lines(app.source)).toEqual(text.split("\n"));
  }
});

test("a dropped file is opened and unwrapped", async ({ app }) => {
  const dataTransfer = await app.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dump.txt"));
    return transfer;
  }, dumped(KERNEL));
  await app.tree.dispatchEvent("dragover", { dataTransfer });
  await expect(app.page.getByText("Drop the file")).toBeVisible();
  await app.tree.dispatchEvent("drop", { dataTransfer });
  await expect(app.status).toContainText(CLEAN);
  await expect(app.page.getByText("Drop the file")).toBeHidden();
});

test("a binary and a file over the limit are refused", async ({ app }, info) => {
  await app.paste(KERNEL);
  await open(app, fileOf("k.cubin", Buffer.from("\x7fELF\x02\x01\0\0")));
  await expect(app.page.getByText("“k.cubin” was not opened")).toContainText("cuobjdump");
  const huge = info.outputPath("huge.ptx");
  writeFileSync(huge, "");
  truncateSync(huge, 101 * 2 ** 20);
  await open(app, huge);
  await expect(app.page.getByText("“huge.ptx” was not opened")).toContainText("100 MB");
  await expect(app.status).toContainText(CLEAN);
});

test("a whole paste starts at its first instruction, and a partial one leaves the cursor after it", async ({
  app,
  page,
}) => {
  await app.paste("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {a,b,c,d}, {e,f,g,h}, {i,j}, {a,b,c,d};");
  for (const editor of [app.source, app.canonical])
    await expect(app.token(editor, "mma")).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByRole("figure").first()).toHaveAccessibleName(/^Layout of A/);

  for (const count of [100, 50_000]) {
    await app.paste(`.reg .b32 r;\nmov.b32 r, ${count};\n${"ret;\n".repeat(count)}`);
    await expect(app.region("Instruction")).toContainText(`${count}`);
    await expect.poll(async () => (await app.lines(app.source))[0]).toBe(".reg .b32 r;");
  }

  await page.evaluate(() => navigator.clipboard.writeText("exit"));
  await app.press("ControlOrMeta+End", "ControlOrMeta+v", ";");
  await expect.poll(async () => (await app.lines(app.source)).at(-1)).toBe("exit;");
});
