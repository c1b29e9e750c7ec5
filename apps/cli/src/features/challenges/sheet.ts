import { setOf } from "@wordie/play";
import { playerOf, type Scores, scoreSheetFor, scoresOf } from "@wordie/play/challenges";
import { t } from "../../platform/translator.ts";
import type { Session } from "../game/session.ts";
import { sheetLinkTo } from "./links.ts";

/** The scores of a set whose last game has just ended, and the two things that can be sent. */
export async function sheetOf(session: Session) {
  const [set, { code, rematch }] = [setOf(session.game()), session.controller.state];
  if (!set || !code || set.number < set.of) return undefined;
  const player = playerOf(session.game());
  const [{ tables }, signed] = await Promise.all([
    scoresOf(t, [code], session, player),
    scoreSheetFor(t, code, session, { player, last: rematch?.last }),
  ]);
  return {
    scores: tables[0] as Scores,
    signed,
    /** To send back: the text, and below it what opens it. */
    message(name?: string): string {
      const { text, sheet } = signed(name);
      return `${text}\n\n${sheet.value ? sheetLinkTo(sheet.value) : sheet.problem}`;
    },
    /** To send on, for a friend to race. A set that has no room for the results goes without. */
    raceCode: (name?: string) => signed(name).race.value ?? signed().bare,
    bareCode: signed().bare,
  };
}

export type Sheet = NonNullable<Awaited<ReturnType<typeof sheetOf>>>;
