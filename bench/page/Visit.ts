import { fileURLToPath } from "node:url";
import type { Browser, Page } from "@playwright/test";

/** Something to be seen: an element whose text has one string and lacks another. */
export interface Sight {
  selector: string;
  has?: string;
  lacks?: string;
}

declare const stopwatch: { start(type: string | undefined, lists: Sight[][]): void; times: Promise<number[]> };

export const region = (name: string): string => `section[aria-label="${name}"]`;
export const SOURCE = `${region("Source")} .view-lines`;
export const CANONICAL = `${region("Canonical PTX")} .view-lines`;
export const TREE = `${region("Syntax tree")} [role=tree]`;
export const STATUS = "footer .status-group:first-child";

const PATIENCE_MS = 60_000;

/** One page in a new profile, so that nothing is cached or stored from an earlier run. */
export class Visit {
  private constructor(readonly page: Page) {}

  /** Also gives the time from the start of navigation until each list of sights shows. */
  static async open(browser: Browser, url: string, ...lists: Sight[][]): Promise<[Visit, number[]]> {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript({ path: fileURLToPath(new URL("stopwatch.js", import.meta.url)) });
    await page.addInitScript(`stopwatch.start(undefined, ${JSON.stringify(lists)})`);
    await page.goto(url, { waitUntil: "commit" });
    const visit = new Visit(page);
    return [visit, await visit.times(lists)];
  }

  /** The times from the `event` that `act` causes until each list of sights shows. */
  async time(event: string, act: () => Promise<unknown>, ...lists: Sight[][]): Promise<number[]> {
    await this.page.evaluate(([type, lists]) => stopwatch.start(type, lists), [event, lists] as const);
    await act();
    return this.times(lists);
  }

  /** The clock starts at the last key, after any modifiers are down. */
  async timeKeys(keys: string, ...lists: Sight[][]): Promise<number[]> {
    const { keyboard } = this.page;
    const modifiers = keys.split("+");
    const last = modifiers.pop() as string;
    for (const key of modifiers) await keyboard.down(key);
    const times = await this.time("keydown", () => keyboard.press(last), ...lists);
    for (const key of modifiers) await keyboard.up(key);
    return times;
  }

  private times(lists: Sight[][]): Promise<number[]> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The page never showed ${JSON.stringify(lists)}`)), PATIENCE_MS);
      this.page
        .evaluate(() => stopwatch.times)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  status = (): Promise<string> =>
    this.page.locator(STATUS).evaluate((bar) => bar.textContent.replaceAll("\u00a0", " "));
  pause = (ms: number): Promise<void> => this.page.waitForTimeout(ms);
  close = (): Promise<void> => this.page.close();
}
