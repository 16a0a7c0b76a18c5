import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.mjs";

const port = Number(process.env.E2E_PORT ?? 4317);
const baseURL = `http://127.0.0.1:${port}/sub/path/`;

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A shared runner can stall past any timeout. A test that needs its retry is reported as flaky.
  retries: 1,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    // Installing it copies the whole site, so only the tests of working offline allow it.
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: findBrowser() },
  },
  // The production build, served from a sub-path as a static host might.
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base /sub/path/`,
    url: baseURL,
    // Lets Vite remove its lock file, which would turn away the next run.
    gracefulShutdown: { signal: "SIGTERM", timeout: 2000 },
  },
});
