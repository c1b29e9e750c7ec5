import shared from "@wordie/config/vitest";
import { mergeConfig } from "vitest/config";

export default (env) =>
  mergeConfig(shared(env), { test: { globalSetup: "test/support/build.ts" } });
