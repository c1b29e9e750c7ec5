import { dailyNumber, type Game, type View, viewOf } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import { describeAdvice } from "@wordie/core/wording";
import type { Front } from "../game/front.ts";
import { printJson, warn } from "../output/print.ts";
import type { Input } from "./input.ts";

function rulesOf(view: View): object {
  if (view.kind === "hangman") {
    return { length: view.shown.length, turns: view.rules.guesses, hints: view.rules.hints };
  }
  const { rule, length, turns, boards, hard, strict } = view.rules;
  return { rule, length, turns, boards, hard, ...(strict && { strict }) };
}

function startEvent({ source, moves }: Game, view: View): object {
  const { game, evil } = view.rules;
  return {
    event: "start",
    game,
    ...rulesOf(view),
    ...(evil && { evil }),
    ...(source.kind === "daily" && { daily: source.day, number: dailyNumber(source.day) }),
    ...(source.kind === "challenge" && { clue: source.clue }),
    ...(moves.length > 0 && { replayed: view.guesses.length }),
  };
}

function guessEvent(view: View, turn: number): object {
  if (view.kind === "hangman") {
    const misses = view.turns.slice(0, turn + 1).filter(({ hit }) => !hit).length;
    return { event: "guess", ...view.turns[turn], turnsLeft: view.rules.guesses - misses };
  }
  const { turns } = view.rules;
  return {
    event: "guess",
    guess: view.guesses[turn],
    marks: view.boards.map(({ rows }) => rows[turn]?.marks ?? null),
    turnsLeft: turns === null ? null : turns - turn - 1,
  };
}

/** Each step holds only what has been asked for so far. */
function hintEvent(advice: Advice, step: number): object {
  const { kind, fits, letter, place, guess, expected, chance, proven } = advice;
  return {
    event: "hint",
    step,
    candidates: fits,
    ...(step >= 2 && (kind === "hangman" ? { letter, chance } : { letter, place })),
    ...(step >= 3 && { guess, expected, chance, proven }),
    message: describeAdvice(advice, step),
  };
}

/** One guess per line in, one object per line out. */
export function jsonFront(input: Input): Front {
  return {
    begin({ game, notes, notices }) {
      for (const notice of [...notices, ...notes]) warn(notice);
      const view = viewOf(game);
      printJson(startEvent(game, view));
      for (const turn of view.guesses.keys()) printJson(guessEvent(view, turn));
    },
    async ask() {
      let line = await input.line();
      while (line === "") line = await input.line();
      return line;
    },
    guessed(game) {
      const view = viewOf(game);
      printJson(guessEvent(view, view.guesses.length - 1));
    },
    refused(_game, typed, { reason, message }) {
      const guess = typed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
      printJson({ event: "refused", guess, reason, message });
    },
    hinted: async (game, advice) => printJson(hintEvent(await advice, viewOf(game).hintStep)),
    notice: warn,
    async end(game) {
      const { status, secrets, guesses } = viewOf(game);
      printJson({ event: "end", result: status, secrets, guesses: guesses.length });
      return undefined;
    },
  };
}
