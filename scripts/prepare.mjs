// Builds what the package holds, for `npm pack` and for an install from git or from a folder.
import { execSync } from "node:child_process";

const { npm_command: command, npm_config_global, npm_config_ignore_scripts, npm_config_user_agent } = process.env;

// npm also runs this after fetching the project's own dependencies, which needs no build. From git it does both in turn.
const fetchesDependencies =
  npm_config_user_agent?.startsWith("npm/") &&
  ["ci", "install"].includes(command) &&
  process.env.INIT_CWD === process.cwd() &&
  npm_config_global !== "true";
// npm 10 runs this even so.
const packsAsItIs = command === "pack" && npm_config_ignore_scripts === "true";

if (!fetchesDependencies && !packsAsItIs) {
  // The outer command's settings, such as --global or --dry-run, are not meant for these.
  const env = { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" };
  // Standard output belongs to `npm pack`, which names the tarball there.
  execSync("node scripts/ensure-dependencies.mjs && npm run build", { env, stdio: ["ignore", 2, 2] });
}
