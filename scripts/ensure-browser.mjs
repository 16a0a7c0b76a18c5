// Gets a browser for the end-to-end tests where there is none: Playwright's download, else Debian's package.
import { spawnSync } from "node:child_process";
import { findBrowser } from "./browser.mjs";

const sudo = process.getuid?.() === 0 ? "" : "sudo ";
const installers = [
  "npx playwright install --no-shell chromium",
  `${sudo}apt-get update && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y chromium`,
];

function browserStarts() {
  const browser = findBrowser();
  // On Linux, a downloaded browser may lack its shared libraries.
  return browser && (process.platform !== "linux" || spawnSync(browser, ["--version"]).status === 0);
}

for (const installer of installers) {
  if (browserStarts()) process.exit(0);
  console.log(`No browser found. Running: ${installer}`);
  spawnSync(installer, { shell: true, stdio: "inherit" });
}
if (!browserStarts()) {
  console.error("Could not get a browser. Install Chromium or Chrome, and put it on PATH or name it in CHROME_PATH.");
  process.exit(1);
}
