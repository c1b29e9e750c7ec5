import { configDefaults, defineConfig } from "vitest/config";

const SLOW = "{src,test}/**/*.slow.test.{ts,tsx}";

/**
 * Every package's tests read the other packages' source, and never reach the network.
 * `--mode quick` leaves the slow files out, and `--mode slow` runs only them.
 */
export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ["wordie-source", "module", "node"] } },
  test: {
    include: [mode === "slow" ? SLOW : "{src,test}/**/*.test.{ts,tsx}"],
    exclude: [...configDefaults.exclude, ...(mode === "quick" ? [SLOW] : [])],
    passWithNoTests: mode === "slow",
    env: { WORDIE_OFFLINE: "1" },
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    // Many tests drive real processes and sockets. One that needed its second try is marked so.
    retry: process.env.CI ? 1 : 0,
    testTimeout: 120_000,
    hookTimeout: 300_000,
    reporters: ["default", ["junit", { outputFile: `reports/vitest-${mode}.xml` }]],
  },
}));
