import shared from "@wordie/config/vitest";
import { mergeConfig } from "vitest/config";

// Every test starts its own server, and loading its libraries afresh would add a second to each file.
export default (env) => mergeConfig(shared(env), { test: { isolate: false } });
