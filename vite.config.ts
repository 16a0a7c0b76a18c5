import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative URLs let the site work from any sub-path.
  base: "./",
  plugins: [react()],
  worker: { format: "es" },
  // Monaco is most of the bundle, and the page is of no use until it is there.
  build: { outDir: "dist/site", target: "es2023", chunkSizeWarningLimit: 5000, reportCompressedSize: false },
});
