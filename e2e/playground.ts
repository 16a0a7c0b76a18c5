// What every end-to-end test shares. Import `test` and `expect` from here.
import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export class Playground {
  constructor(readonly page: Page) {}

  region = (name: string) => this.page.getByRole("region", { name, exact: true });
  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  tab = (name: string) => this.page.getByRole("tab", { name });
  row = (name: string | RegExp) => this.tree.getByRole("treeitem", { name });

  get source() {
    return this.region("Source");
  }
  get canonical() {
    return this.region("Canonical PTX");
  }
  get tree() {
    return this.region("Syntax tree").getByRole("tree");
  }
  get selectedRow() {
    return this.tree.getByRole("treeitem", { selected: true });
  }
  get status() {
    return this.page.getByRole("contentinfo");
  }

  async open(url = "./") {
    await this.page.goto(url);
    await expect(this.status).toContainText("instruction");
  }

  /** Replaces the source through the clipboard. Playwright's `fill` hangs on Monaco. */
  async paste(text: string) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.source.locator(".monaco-editor").click();
    await this.press("ControlOrMeta+a", "ControlOrMeta+v");
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  type = (text: string) => this.page.keyboard.type(text);
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** A token that an editor shows, to click or hover. */
  token = (editor: Locator, text: string) => editor.locator(".view-line > span > span", { hasText: text }).first();

  /** The lines that an editor shows, from the top. */
  lines = (editor: Locator) =>
    editor.locator(".view-line").evaluateAll((lines: HTMLElement[]) => {
      lines.sort((a, b) => a.offsetTop - b.offsetTop);
      return lines.map((line) => line.textContent.replaceAll("\u00a0", " "));
    });

  /** The text under an editor's mark for the selected node, or for the one that the mouse points at. */
  marked = (editor: Locator, mark: "selected" | "pointed" = "selected") =>
    editor.evaluate((element, selector) => {
      const box = element.querySelector(selector)?.getBoundingClientRect();
      const at = (x: number) => document.caretRangeFromPoint(x, box.top + box.height / 2);
      const [range, end] = box ? [at(box.left + 1), at(box.right - 1)] : [];
      range?.setEnd(end.startContainer, end.startOffset);
      return range?.toString().replace(/\s+/g, " ");
    }, `.${mark}-node`);

  async download(button: string) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return readFile(await file.path(), "utf8");
  }

  async share() {
    await this.button("Share").click();
    await expect(this.page.getByText("Link copied")).toBeVisible();
    return this.clipboard();
  }
}

/** `app` is the opened page. A test fails if the page throws or logs an error. */
export const test = base.extend<{ app: Playground }>({
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const app = new Playground(page);
    await app.open();
    await use(app);
    expect(errors).toEqual([]);
  },
});

export const KERNEL = `.version 8.0
.target sm_90
.address_size 64
.entry total(.param .u64 out)
{
  .reg .b32 %r<3>;
  .reg .b64 %rd<3>;
  ld.param.u64 %rd1,[out];
  cvta.to.global.u64   %rd2,%rd1;
  redux.sync.u32.add %r2,%r1,0xff; // whole warp
  st.global.u32 [%rd2],%r2;
  ret;
}
`;
