import shared from "@wordie/config/vitest";
import { mergeConfig } from "vitest/config";

export default mergeConfig(shared, { test: { globalSetup: "test/support/build.ts" } });
