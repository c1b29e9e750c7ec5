import type { Game } from "@wordie/core";
import { nameOfRival } from "@wordie/messages";
import { hasNext, passOn, setOf } from "@wordie/play";
import { t } from "../../platform/translator.ts";
import type { Session } from "../game/session.ts";
import { sheetOf } from "./sheet.ts";

/** What a set or a race adds to the ending of a game, on the screen or in lines. */
export async function nextStepsOf(game: Game, session: Session) {
  const { race, rematch, code } = session.controller.state;
  const [sheet, goesOn] = [await sheetOf(session), hasNext(game)];
  const name = nameOfRival(t, rematch ?? {});
  return {
    sheet,
    goesOn,
    offersRematch: !goesOn && race?.isCoach === false,
    reminder: rematch && !goesOn ? t.terminalChallenges.sendRematch({ name }) : undefined,
    isOfSet: setOf(game) !== undefined,
    /** Begins the set again, on a score sheet of its own. */
    playAs(name?: string): Promise<void> {
      session.player.name = name;
      const player = { name, number: "new" } as const;
      return session.controller.open({
        game: game.rules.game,
        options: { challenge: code },
        player,
      });
    },
    /** The code to pass on: of the whole set after its last game, and with a result if `from`. */
    codeFrom(from?: { name?: string | undefined }): string {
      if (!sheet) return passOn(game, { from, last: rematch?.last });
      return from ? sheet.raceCode(from.name) : sheet.bareCode;
    },
  };
}
