import fc from "fast-check";
import { expect, test } from "vitest";
import { onceEach, sift } from "../src/setup/sift.ts";

test("sifting keeps the first of each word, in order, as a set does", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[abñ]{0,3}$/), { size: "medium" }), (words) => {
      expect(sift(Object.freeze(words), onceEach(words))).toEqual([...new Set(words)]);
    }),
  );
});
