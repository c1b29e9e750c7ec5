import { defineConfig } from "@playwright/test";
import { sharedConfig } from "../apps/web/test/support/config.ts";

export default defineConfig({ ...sharedConfig, globalSetup: "./test/host-site.ts" });
