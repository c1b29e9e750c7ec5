import fc from "fast-check";
import { giveUp, takeHint, viewOf } from "../src/index.ts";
import { COMMON, dealGame, NOON, randomFrom } from "./games.ts";

const SETUPS = [
  ["wordie", {}],
  ["wordie", { daily: true, hard: true }],
  ["wordie", { daily: "2026-01-02" }],
  ["wordie", { boards: 4 }],
  ["wordie", { evil: true, seed: 'a "quoted" {seed}' }],
  ["wordie", { word: "zzzzz", strict: true, turns: 2 }],
  ["durdle", {}],
  ["hangman", {}],
  ["hangman", { evil: true, guesses: 3 }],
  ["hangman", { hints: false }],
];

/** Plays a game of any kind some way in, and gives it as it stood after every move. */
export async function playOut([setup, seed, moves]) {
  const session = await dealGame(...setup, { random: randomFrom(seed) });
  const inputs = setup[0] === "hangman" ? [..."abcdefghijklmnopqrstuvwxyz"] : COMMON;
  const stages = [session.game];
  for (const move of moves) {
    if (viewOf(session.game).status !== "playing") break;
    if (move === 0) session.game = giveUp(session.game, NOON);
    else if (move < 4) session.game = takeHint(session.game, NOON);
    else session.attempt(inputs[move % inputs.length]);
    stages.push(session.game);
  }
  return stages;
}

/** Few seeds, so that different games often share an id, as copies on two devices do. */
export const anyScript = fc.tuple(
  fc.constantFrom(...SETUPS),
  fc.integer({ min: 1, max: 4 }),
  fc.array(fc.nat(45), { maxLength: 14, size: "max" }),
);

export const lastStage = async (script) => (await playOut(script)).at(-1);
