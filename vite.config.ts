import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig(({ command }) => ({
  // Relative URLs let the site work from any sub-path.
  base: "./",
  // Left to the bundler, TypeScript's const enums become numbers, which the parser's switches need to be quick.
  ...(command === "build" && { oxc: false }),
  plugins: [
    // It is for hot reloading, and would turn that transform back on.
    command === "serve" && react(),
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*"],
        // The command's server answers this one afresh.
        globIgnores: ["served.json"],
        maximumFileSizeToCacheInBytes: 20 * 2 ** 20,
        // Any URL that is not one of the site's files goes to the server untouched.
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
  // Pre-bundling would part its glue code from its WebAssembly.
  optimizeDeps: { exclude: ["gecko-profiler-demangle"] },
  worker: { format: "es" },
  // Monaco is most of the bundle, and the page is of no use until it is there.
  build: {
    outDir: "dist/site",
    target: "es2023",
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // Libraries mark their files "use client", which means nothing without a server.
      checks: { moduleLevelDirective: false },
      output: { codeSplitting: { groups: [{ name: "early", test: /storage[\\/]early/ }] } },
    },
  },
}));
