import { defineConfig } from "@playwright/test";
import { sharedConfig } from "./test/support/config.ts";

export default defineConfig({ ...sharedConfig, globalSetup: "./test/support/set-up.ts" });
