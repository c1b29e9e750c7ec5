import { dailyNumber, type View } from "@wordie/core";
import { declarationOf, RULE_OPTION_NAMES, unusualOptions } from "@wordie/core/rules";
import {
  describeAdvice,
  describeNote,
  describeSearchFailure,
  nameOfRival,
  type Race,
} from "@wordie/messages";
import { hasNext, setOf } from "@wordie/play/challenges";
import type { GameEvent, PlayerGame } from "@wordie/play/game";
import { warn } from "../../../platform/errors.ts";
import { CLUE, HINT, type Session } from "../../../platform/session.ts";
import { t } from "../../../platform/translator.ts";
import type { Input } from "../../../ui/input.ts";
import { printJson } from "../../../ui/print.ts";
import { sheetOf } from "../../challenges/sharing.ts";
import { playToEnd, refusalLine } from "./play.ts";
import { transcriptOf } from "./transcripts.ts";

type Started = Pick<PlayerGame, "source" | "rules" | "view" | "begun" | "clue">;

export function startEvent({ source, rules, view, begun, clue }: Started, race?: Race): object {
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
    ...(race && { rival: nameOfRival(t, race) }),
    ...(begun && { replayed: view.guesses.length }),
  };
}

export function guessEvent(view: View, turn: number, race?: Race): object {
  const rival = race && { rival: race.turns[turn]?.marks ?? null };
  return { event: "guess", ...transcriptOf(view.rules).guessFields(view, turn), ...rival };
}

export function endEvent({ status, secrets, written, guesses }: View): object {
  return { event: "end", result: status, secrets: written ?? secrets, guesses: guesses.length };
}

export function eventOf(event: GameEvent, view: View, race?: Race): object | undefined {
  if (event.kind === "guessed") return guessEvent(view, view.guesses.length - 1, race);
  if (event.kind === "refused") {
    const { refusal } = event;
    const message = refusalLine(refusal);
    if (refusal.kind !== "guess")
      return { event: "refused", guess: CLUE, reason: "no-clue", message };
    const guess = refusal.typed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    return { event: "refused", guess, reason: refusal.reason, message };
  }
  if (event.kind === "hint-failed") {
    const message = describeSearchFailure(t, event.failure);
    return { event: "refused", guess: HINT, reason: "no-coach", message };
  }
  if (event.kind === "clued") return { event: "clue", clue: event.clue };
  if (event.kind !== "hinted") return undefined;
  const { step, advice } = event;
  const { fits, guess, expected, chance, proven } = advice;
  // Each step holds only what has been asked for so far.
  return {
    event: "hint",
    step,
    candidates: fits,
    ...(step >= 2 && transcriptOf(view.rules).letterFields(advice)),
    ...(step >= 3 && { guess, expected, chance, proven }),
    message: describeAdvice(t, advice, step),
  };
}

async function raceAndSetFields(session: Session): Promise<object> {
  const { race } = session.controller.state;
  const guesses = race?.turns.map(({ guess }) => guess);
  const raced = race?.finish && {
    race: { rival: nameOfRival(t, race), result: race.finish.result, guesses },
  };
  if (!setOf(session.game())) return { ...raced };
  const sheet = hasNext(session.game()) ? undefined : await sheetOf(session);
  const signed = sheet?.signed(session.player.name);
  return { ...raced, ...(signed && { sheet: { text: signed.text, code: signed.sheet.value } }) };
}

/** One guess per line in, one object per line out. */
export async function playAsJson(session: Session, input: Input): Promise<void> {
  await playToEnd(session, {
    begin() {
      for (const note of session.controller.state.notes) warn(describeNote(t, note));
      const { view } = session.game();
      const { race } = session.controller.state;
      printJson(startEvent(session.game(), race));
      for (const turn of view.guesses.keys()) printJson(guessEvent(view, turn, race));
    },
    async ask() {
      let line = await input.line();
      while (line === "") line = await input.line();
      return line;
    },
    tell(event) {
      const object = eventOf(event, session.game().view, session.controller.state.race);
      if (object) printJson(object);
    },
  });
  printJson({
    ...endEvent(session.game().view),
    ...(await raceAndSetFields(session)),
  });
}

/** The game in play and, if it is of a set, all that follow it. */
export async function playAllAsJson(session: Session, input: Input): Promise<void> {
  await playAsJson(session, input);
  while (hasNext(session.game())) {
    await session.controller.playAgain();
    await playAsJson(session, input);
  }
}
