import { randomBytes } from "node:crypto";
import { crc32, deflateRawSync } from "node:zlib";
import { decodeLink, encodeLink } from "../src/core/link/link.ts";
import { expect, KERNEL, Playground, test } from "./playground.ts";

test("a link reopens the text, the selection and the view in another browser", async ({ app, page, browser }) => {
  await app.paste(KERNEL);
  await app.token(app.source, "0xff").click();
  await app.row(/^op /).click();
  await page.getByRole("radio", { name: "Compact" }).click();
  await app.tab("Problems").click();
  await app.button("Collapse the bottom panel").click();
  const link = await app.share();
  expect(page.url()).toBe(link);

  const other = new Playground(await browser.newPage({ viewport: page.viewportSize() }));
  await other.open(link);
  await expect.poll(() => other.lines(other.source)).toEqual(KERNEL.split("\n"));
  await expect(other.selectedRow).toHaveText("op .add");
  await expect(other.page.getByRole("radio", { name: "Compact" })).toBeChecked();
  await expect(other.tab("Problems")).toHaveAttribute("aria-selected", "true");
  await expect(other.button("Expand the bottom panel")).toBeVisible();

  // A reload must not bring back the link's older text.
  await other.source.locator(".monaco-editor").click();
  await other.type(" ");
  await expect(other.page).not.toHaveURL(/#/);
  await other.page.close();
});

test("a link with CRLF and a view from the future opens on its selection", async ({ app }) => {
  const text = "ret;\r\n\r\n\r\nmov.u32 %r1, 77;";
  const selection = { start: text.indexOf("77"), end: text.length - 1 };
  const view = { tab: "later", style: 1, node: [9, -1], collapsed: ["source", "tree", "canonical"] };
  await app.open(encodeLink({ text, selection, view }, "./").value);
  await expect.poll(() => app.marked(app.canonical)).toBe("77");
  await expect(app.region("Instruction")).toContainText("mov");
});

test("a cut-off or damaged link says so, and the text stays", async ({ app, page }) => {
  await app.paste(KERNEL);
  const link = await app.share();
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert").filter({ hasText: "cut off" })).toBeVisible();
  expect(await app.lines(app.source)).toEqual(KERNEL.split("\n"));

  await page.goto("about:blank");
  await app.open(link.slice(0, -20) + [...link.slice(-20)].reverse().join(""));
  await expect(page.getByRole("alert").filter({ hasText: "damaged" })).toBeVisible();
  await expect.poll(() => app.lines(app.source)).toEqual(KERNEL.split("\n"));
});

test("a link that inflates past the limit is refused, and the text stays", async ({ app, page }) => {
  const body = deflateRawSync(Buffer.alloc(101 * 2 ** 20, " "));
  const header = Buffer.alloc(8);
  header.writeUInt32BE(body.length, 0);
  header.writeUInt32BE(crc32(body), 4);
  await app.paste(KERNEL);
  await page.goto(`./#v1.${Buffer.concat([header, body]).toString("base64url")}`);
  await expect(page.getByRole("alert").filter({ hasText: "100 MB" })).toBeVisible();
  expect(await app.lines(app.source)).toEqual(KERNEL.split("\n"));
});

test("the menu shares a part, or Markdown", async ({ app, page }) => {
  await app.paste(`${KERNEL}.entry other() { ret; }\n`);
  await app.token(app.source, "0xff").click();
  async function copy(choice: RegExp) {
    await app.button("More ways to send").click();
    await page.getByRole("menuitem", { name: choice }).click();
    await expect(page.getByText(/copied \(\d+ characters\)/)).toBeVisible();
    await app.button("Dismiss").click();
    return app.clipboard();
  }
  const textOf = async (choice: RegExp) => decodeLink(await copy(choice)).value.text;
  expect(await textOf(/^This instruction/)).toBe("redux.sync.u32.add %r2,%r1,0xff;");
  expect(await textOf(/^This kernel/)).toBe(KERNEL);
  expect(await textOf(/^Without debug/)).toContain("%r1, 0xff;\n");
  expect(await copy(/^Copy as Markdown/)).toMatch(/^```ptx\n {2}redux.*whole warp\n```\n\n\[.*\]\(http.*#v1\..*\)\n$/);
  await expect(page).not.toHaveURL(/#/);
});

test("a long link comes with a warning, and with shorter ones", async ({ app, page }) => {
  await app.paste(`// ${randomBytes(2000).toString("base64")}\nret;`);
  await app.share();
  await expect(page.getByText("chat tools may cut")).toBeVisible();
  await app.button("Shorten").click();
  await expect(page.getByRole("menuitem", { name: /^Without debug.* \d{3}$/ })).toBeVisible();
});
