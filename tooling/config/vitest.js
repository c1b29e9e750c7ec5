import { defineConfig } from "vitest/config";

/** Every package's tests read the other packages' source, and never reach the network. */
export default defineConfig({
  ssr: { resolve: { conditions: ["wordie-source", "module", "node"] } },
  test: {
    include: ["{src,test}/**/*.test.{ts,tsx}"],
    env: { WORDIE_OFFLINE: "1" },
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
    reporters: ["default", ["junit", { outputFile: "reports/vitest.xml" }]],
  },
});
