import fc from "fast-check";
import { expect, test } from "vitest";
import { ENGLISH } from "../../src/rules/languages.ts";
import { createSolver } from "../../src/solver/solver.ts";
import { positions, referenceBest } from "./reference.ts";

const SPANISH = "abcdefghijklmnñopqrstuvwxyz";
const GERMAN = `${ENGLISH}äöü`;
const WIDEST = `${ENGLISH}абвгдежзийклмнопрстуфхцчшщъыьэюяàáâãäå`;

test.each([
  [27, SPANISH, "añzeonmyqlit"],
  [29, GERMAN, "aüäbözcerisn"],
  [64, WIDEST, "aåаzяbàепrжã"],
])("an alphabet of %i letters is solved as by brute force", (size, alphabet, used) => {
  expect(alphabet).toHaveLength(size);
  const property = fc.property(positions(12, 14, used), (position) => {
    const plan = createSolver({ ...position, alphabet }).best();
    expect(plan).toMatchObject({ ...referenceBest(position), proven: true });
  });
  fc.assert(property, { seed: size, numRuns: 80 });
});

test("a letter from outside the alphabet is refused, and so is a 65th letter", () => {
  const position = {
    candidates: ["niño"],
    guesses: [],
    rule: "wordle",
    mode: "free",
    rows: [],
    turnsLeft: 5,
  };
  expect(() => createSolver({ ...position, alphabet: GERMAN })).toThrow(/from a to ü/);
  expect(() => createSolver({ ...position, alphabet: `${WIDEST}ñ` })).toThrow(/up to 64/);
});
