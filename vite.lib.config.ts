// Builds the library and, with `--mode cli`, the command. Each holds all that it uses, so the package has no dependencies.
import { defineConfig, type UserConfig } from "vite";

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

const command: UserConfig = {
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    minify: true,
    license,
    rolldownOptions: {
      input: { main: "src/cli/main.ts" },
      // Node starts CommonJS sooner than modules.
      output: {
        format: "cjs",
        entryFileNames: "[name].cjs",
        chunkFileNames: "[name].cjs",
        postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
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
