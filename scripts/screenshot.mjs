// Takes the README's picture from the built site: `npm run screenshot`.
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findBrowser } from "./browser.mjs";

const server = await preview({ preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({ viewport: { width: 1440, height: 800 }, serviceWorkers: "block" });
await page.goto(server.resolvedUrls.local[0]);
await page.getByRole("treeitem", { selected: true }).waitFor();
// Highlighting and the panel come a moment after the tree.
await page.waitForTimeout(2000);
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
await server.close();
