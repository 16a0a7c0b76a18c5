import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { build, preview } from "vite";
// @ts-expect-error A plain script, without types.
import { findBrowser } from "../../scripts/browser.mjs";
import { scratch } from "../measure.ts";

export interface Site {
  browser: Browser;
  url: string;
  bareUrl: string;
  close(): Promise<void>;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Builds the page and the bare Monaco page with the production settings, serves them, and starts Chromium. */
export async function startSite(): Promise<Site> {
  const outDir = join(scratch, "site");
  const common = { configFile: pathOf("../../vite.config.ts"), logLevel: "error" } as const;
  await build({ ...common, root: pathOf("../.."), build: { outDir } });
  await build({ ...common, root: pathOf("bare"), build: { outDir: join(outDir, "bare") } });
  // An isolated page has a finer clock, and may measure its memory.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const server = await preview({
    configFile: false,
    logLevel: "error",
    root: scratch,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0, headers },
  });
  const url = server.resolvedUrls?.local[0] as string;
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: [
      "--enable-blink-features=ForceEagerMeasureMemory",
      // Each new window would load these pages of Chromium's own while ours is timed.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    ],
  });
  return { browser, url, bareUrl: `${url}bare/`, close: () => browser.close().then(() => server.close()) };
}
