import { defineConfig } from "@playwright/test";
import { sharedConfig } from "./test/support/config.ts";

export default defineConfig({
  ...sharedConfig,
  globalSetup: "./test/support/set-up.ts",
  // For every file, so that the other packages too are read from their source.
  tsconfig: "./tsconfig.json",
});
