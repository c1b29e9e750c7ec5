import { expect, test } from "vitest";
import { runModelTest } from "../../../packages/play/test/model-test.ts";
import { openStore } from "../src/platform/storage/store.ts";
import { newFolder } from "./support/run.ts";

test("after any intent, the files give back the game that was on screen", async () => {
  const home = newFolder();
  await expect(runModelTest(() => openStore(home), 2)).resolves.toBeUndefined();
});
