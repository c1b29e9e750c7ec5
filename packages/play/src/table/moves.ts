/** What a player can do to the game in a seat. The `Table` sees that they are done in turn. */
import { type Game, giveUp, takeHint, viewOf } from "@wordie/core";
import { attempt, kindOf, refusalOf, spell, withExtraLetters } from "@wordie/core/internal";
import { describe, gamesText } from "@wordie/messages";
import { BLANK, typedInto } from "./draft.ts";
import type { Seat } from "./seat.ts";

export function retype(seat: Seat, draft: string): void {
  seat.update({ draft, refusal: undefined });
}

export async function typeKeys(seat: Seat, game: Game, text: string): Promise<void> {
  const { length } = kindOf(game.rules).shape(game.rules);
  const isBlank = text === " " || text === BLANK;
  const { draft, refusal } = seat.state;
  // An accent that comes as a key of its own belongs to the letter before it.
  const accented = /^\p{M}$/u.test(text) && spell(draft.slice(-1) + text, game.rules);
  if (accented) return retype(seat, draft.slice(0, -1) + accented);
  const letters = isBlank ? BLANK : spell(withExtraLetters(text.trim(), game.rules), game.rules);
  if (length === undefined || letters === undefined) {
    if (!isBlank && letters !== "") await playGuess(seat, game, text);
  } else if (letters) {
    retype(seat, typedInto(draft, letters, length, refusal !== undefined));
  }
}

export function askForStep(seat: Seat, game: Game): void {
  const { consultation } = seat;
  (consultation && !consultation.failed ? consultation : seat.consult(game)).owed++;
}

/** Takes the steps that are owed, and gives the game then, unless it has moved on elsewhere. */
export async function afterHints(seat: Seat): Promise<Game | undefined> {
  const { consultation } = seat;
  if (!consultation?.owed) return seat.sitting?.game;
  const answered = await consultation.answered;
  const { owed } = consultation;
  consultation.owed = 0;
  const failure = seat.state.hint?.failure;
  if (failure) seat.update({}, { kind: "hint-failed", message: failure });
  for (let left = answered ? owed : 0; left > 0; left--) {
    const next = takeHint(seat.sitting?.game as Game, seat.room.clock());
    const step = viewOf(next).hintStep;
    const [line, advice] = [consultation.lineFor(step), seat.state.hint?.advice];
    const news = line && advice && ({ kind: "hinted", step, line, advice } as const);
    if (news && !(await seat.commit(next, news))) return undefined;
  }
  return seat.sitting?.game;
}

export async function playGuess(seat: Seat, shown: Game, typed: string, isDraft = false) {
  const lexicon = await seat.lexiconFor(shown);
  const game = await afterHints(seat);
  if (!game) return;
  const played = attempt(game, typed, lexicon, seat.room.clock());
  if (played.ok) return void (await seat.commit(played.game, { kind: "guessed" }));
  const message = isDraft && typed.includes(BLANK) ? gamesText.fillBlanks() : describe(played.why);
  const refusal = { message, number: (seat.state.refusal?.number ?? 0) + 1 };
  seat.update({ refusal }, { kind: "refused", typed, message, released: refusalOf(played) });
}

export async function concede(seat: Seat): Promise<void> {
  const game = await afterHints(seat);
  if (game) await seat.commit(giveUp(game, seat.room.clock()), { kind: "gave-up" });
}
