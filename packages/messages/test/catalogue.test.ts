import { GAMES } from "@wordie/core";
import { expect, test } from "vitest";
import { presetsText } from "../src/index.ts";

test("every game has a title", () => {
  expect(GAMES.map((game) => presetsText[game].title())).not.toContain("");
});
