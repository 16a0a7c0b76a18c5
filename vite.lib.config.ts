import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  // Left to the bundler, TypeScript's const enums become numbers, which the parser's switches need to be quick.
  oxc: false,
  build: {
    outDir: "dist/lib",
    target: "es2023",
    minify: false,
    lib: { entry: { index: "src/core/index.ts" }, formats: ["es"] },
  },
});
