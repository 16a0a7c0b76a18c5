// Builds the library and, with `--mode cli`, the command. Each holds all that it uses, so the package has no dependencies.
import { execFileSync } from "node:child_process";
import { defineConfig, type Plugin, type UserConfig } from "vite";

const license = { fileName: "THIRD-PARTY-LICENSES.md" };

const library: UserConfig = {
  build: {
    outDir: "dist/lib",
    target: "es2023",
    minify: false,
    license,
    lib: { entry: { index: "src/core/index.ts" }, formats: ["es"] },
  },
};

/** See src/cli/launcher.ts. */
const fillCodeCache: Plugin = {
  name: "fill-code-cache",
  writeBundle({ dir }) {
    const samples = ["saxpy", "mma", "tma", "warp-reduce", "wgmma"].map((name) => `examples/${name}.ptx`);
    const env = { ...process.env, NODE_OPTIONS: "", PTX_PLAYGROUND_FILL_CACHE: "1" };
    execFileSync(process.execPath, [`${dir}/main.cjs`, "check", ...samples], { env });
  },
};

/** Commander needs this only for subcommands that are programs, and loading it brings in Node's streams and sockets. */
const deferChildProcess: Plugin = {
  name: "defer-child-process",
  transform: {
    filter: { id: /commander\/lib\/command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", "{ get spawn() { return $&.spawn; } }"),
  },
};

const command: UserConfig = {
  plugins: [deferChildProcess, fillCodeCache],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    minify: true,
    license,
    rolldownOptions: {
      input: { main: "src/cli/launcher.ts", program: "src/cli/main.ts" },
      // Node starts CommonJS sooner than modules.
      output: {
        format: "cjs",
        dynamicImportInCjs: false,
        entryFileNames: "[name].cjs",
        chunkFileNames: "[name].cjs",
        postBanner: ({ name }) => (name === "main" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
};

export default defineConfig(({ mode }) => ({
  publicDir: false,
  // Left to the bundler, TypeScript's const enums become numbers, which the parser's switches need to be quick.
  oxc: false,
  ...(mode === "cli" ? command : library),
}));
