import fc from "fast-check";
import { expect, test } from "vitest";
import { joinWords, onceEach, sift } from "../src/deal/shelf.ts";

test("sifting keeps the first of each word, in order, as a set does", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[abñ]{0,3}$/), { size: "medium" }), (words) => {
      expect(sift(Object.freeze(words), onceEach(words))).toEqual([...new Set(words)]);
    }),
  );
});

test.for([0, 1, 4096, 4097, 9000])("%i words are joined as an array joins them", (length) => {
  const words = Array.from({ length }, (_, i) => i.toString(36));
  expect(joinWords(words, ",")).toBe(words.join());
});
