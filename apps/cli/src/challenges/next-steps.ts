import type { Game } from "@wordie/core";
import { contestsText, terminalContestsText as text } from "@wordie/messages";
import { hasNext, passOn, setOf } from "@wordie/play";
import type { Venue } from "../game/venue.ts";
import { sheetOf } from "./sheet.ts";

/** What a set or a race adds to the ending of a game, on the screen or in lines. */
export async function nextStepsOf(game: Game, venue: Venue) {
  const { race, rematch, code } = venue.table.state;
  const [sheet, goesOn] = [await sheetOf(venue), hasNext(game)];
  const name = rematch?.name ?? contestsText.race.friend();
  return {
    sheet,
    goesOn,
    offersRematch: !goesOn && race?.isCoach === false,
    reminder: rematch && !goesOn ? text.sendRematch({ name }) : undefined,
    isOfSet: setOf(game) !== undefined,
    /** Begins the set again, on a score sheet of its own. */
    playAs(name?: string): Promise<void> {
      venue.player.name = name;
      const player = { name, number: "new" } as const;
      return venue.table.open({ game: game.rules.game, options: { challenge: code }, player });
    },
    /** The code to pass on: of the whole set after its last game, and with a result if `from`. */
    codeFrom(from?: { name?: string | undefined }): string {
      if (!sheet) return passOn(game, { from, last: rematch?.last });
      return from ? sheet.raceCode(from.name) : sheet.bareCode;
    },
  };
}
