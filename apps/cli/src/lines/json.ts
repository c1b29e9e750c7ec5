import { dailyNumber, type View } from "@wordie/core";
import { declarationOf, RULE_OPTION_NAMES, unusualOptions } from "@wordie/core/internal";
import { hasNext, type News, type Race, type Shown, setOf } from "@wordie/play";
import { CLUE, HINT, type Venue } from "../game/venue.ts";
import { printJson, warn } from "../output/print.ts";
import { converse, transcriptOf } from "./dialogue.ts";
import type { Input } from "./input.ts";

function startEvent({ source, rules, view, begun, clue }: Shown, race?: Race): object {
  const set = setOf({ source });
  const unusual = unusualOptions(rules);
  const switches = RULE_OPTION_NAMES.filter((name) => declarationOf(name).form.type === "switch");
  return {
    event: "start",
    game: rules.game,
    ...transcriptOf(rules).startFields(view),
    ...Object.fromEntries(
      switches.filter((name) => name in unusual).map((name) => [name, unusual[name]]),
    ),
    ...(rules.language && { language: rules.language.code }),
    ...(source.kind === "daily" && { daily: source.day, number: dailyNumber(source.day) }),
    ...(source.kind === "challenge" && { clue: source.clue }),
    ...(clue && { clue }),
    ...(set && { set: { title: set.title, number: set.number, of: set.of } }),
    ...(race && { rival: race.name }),
    ...(begun && { replayed: view.guesses.length }),
  };
}

function guessEvent(view: View, turn: number, race?: Race): object {
  const rival = race && { rival: race.turns[turn]?.marks ?? null };
  return { event: "guess", ...transcriptOf(view.rules).guessFields(view, turn), ...rival };
}

function eventOf(news: News, view: View, race?: Race): object | undefined {
  if (news.kind === "guessed") return guessEvent(view, view.guesses.length - 1, race);
  if (news.kind === "refused") {
    const guess = news.typed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    return {
      event: "refused",
      guess,
      reason: news.released.reason,
      message: news.released.message,
    };
  }
  if (news.kind === "hint-failed") {
    return { event: "refused", guess: HINT, reason: "no-coach", message: news.message };
  }
  if (news.kind === "no-clue") {
    return { event: "refused", guess: CLUE, reason: "no-clue", message: news.message };
  }
  if (news.kind === "clued") return { event: "clue", clue: news.clue };
  if (news.kind !== "hinted") return undefined;
  const { step, line, advice } = news;
  const { fits, guess, expected, chance, proven } = advice;
  // Each step holds only what has been asked for so far.
  return {
    event: "hint",
    step,
    candidates: fits,
    ...(step >= 2 && transcriptOf(view.rules).letterFields(advice)),
    ...(step >= 3 && { guess, expected, chance, proven }),
    message: line,
  };
}

async function contestFields(venue: Venue): Promise<object> {
  const { race } = venue.table.state;
  const guesses = race?.turns.map(({ guess }) => guess);
  const raced = race?.finish && { race: { rival: race.name, result: race.finish.result, guesses } };
  if (!setOf(venue.shown())) return { ...raced };
  const sheet = await (await import("../challenges/sheet.ts")).sheetOf(venue);
  const signed = sheet?.signed(venue.player.name);
  return { ...raced, ...(signed && { sheet: { text: signed.text, code: signed.sheet.value } }) };
}

/** One guess per line in, one object per line out. */
export async function playAsJson(venue: Venue, input: Input): Promise<void> {
  await converse(venue, {
    begin() {
      for (const note of venue.table.state.notes) warn(note);
      const { view } = venue.shown();
      const { race } = venue.table.state;
      printJson(startEvent(venue.shown(), race));
      for (const turn of view.guesses.keys()) printJson(guessEvent(view, turn, race));
    },
    async ask() {
      let line = await input.line();
      while (line === "") line = await input.line();
      return line;
    },
    tell(news) {
      const event = eventOf(news, venue.shown().view, venue.table.state.race);
      if (event) printJson(event);
    },
  });
  const { status, secrets, written, guesses } = venue.shown().view;
  printJson({
    event: "end",
    result: status,
    secrets: written ?? secrets,
    guesses: guesses.length,
    ...(await contestFields(venue)),
  });
}

/** The game on the table and, if it is of a set, all that follow it. */
export async function playAllAsJson(venue: Venue, input: Input): Promise<void> {
  await playAsJson(venue, input);
  while (hasNext(venue.shown())) {
    await venue.table.playAgain();
    await playAsJson(venue, input);
  }
}
