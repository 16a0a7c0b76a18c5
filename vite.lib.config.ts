import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    outDir: "dist/lib",
    target: "es2023",
    minify: false,
    lib: { entry: { index: "src/core/index.ts" }, formats: ["es"] },
  },
});
