import { encodeLink } from "../src/core/link/link.ts";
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
  await expect(app.selectedRow).toContainText("mbarrier");
});
