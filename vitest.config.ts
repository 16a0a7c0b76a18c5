import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,tools}/**/*.test.ts"],
    isolate: false,
    testTimeout: 120_000,
    // Node cannot import WebAssembly by itself.
    server: { deps: { inline: ["gecko-profiler-demangle"] } },
  },
});
