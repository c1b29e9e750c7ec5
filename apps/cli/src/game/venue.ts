import { type Day, localDay } from "@wordie/core";
import { terminalErrorsText as errors } from "@wordie/messages";
import { type Room, type Shown, Table } from "@wordie/play";
import { type GameAnswers, pastAnswersForGame } from "@wordie/words/node";
import { CommandError } from "../output/error.ts";
import { openArchive } from "../storage/archive.ts";
import { shelfWith } from "../storage/shelf.ts";

/** What is typed, on the screen or as a line, in place of a guess. */
export const [HINT, GIVE_UP, HELP, CLUE] = ["?", "!", "/", "*"];

export const today = (): Day => localDay(new Date());

/** The day of a daily that is not today's. */
export function pastDayOf({ source }: Pick<Shown, "source">): Day | undefined {
  return source.kind === "daily" && source.day !== today() ? source.day : undefined;
}

export function inputEnded(canResume = false): CommandError {
  return new CommandError("input-ended", errors.inputEnded({ canResume }));
}

export type Venue = ReturnType<typeof openVenue>;

/** A table, in a room with this device's games, words and coach. */
export function openVenue(offline: boolean | undefined, hints: "live" | "once", saves = true) {
  const archive = openArchive(saves);
  const closing = new AbortController();
  const notices: string[] = [];
  let answers: GameAnswers | undefined;
  const stored = shelfWith({ loadFile: (id) => archive.loadList(id) });

  const room: Room = {
    archive,
    clock: () => new Date(),
    coach: { run: async (...job) => (await import("../coach/workers.ts")).runJob(...job) },
    // Answers that could not be cached are still the list that the game was dealt from.
    shelf: { ...stored, loadPast: async () => answers?.words ?? stored.loadPast?.() },
    async fetchPast() {
      if (answers?.words) return answers.words;
      const told = answers?.notice;
      answers = await pastAnswersForGame({ offline, signal: closing.signal });
      if (answers.notice !== told) notices.push(answers.notice);
      return answers.words;
    },
  };
  const table = new Table(room, hints);

  return {
    ...room,
    table,
    /** Who signs what is sent from here. */
    player: {} as { name?: string | undefined },
    /** The game on the table, once one has been opened. */
    shown: () => table.state.shown as Shown,
    canResume: () => saves && table.state.saved && table.state.shown?.begun === true,
    /** Tells the player this with the next deal. */
    announce: (notice: string) => void notices.push(notice),
    /** News about the deal, such as which list is in play. */
    takeNotices: () => notices.splice(0).concat(table.state.notice ?? []),
    /** Ends any download or search, so that quitting never waits for one. */
    close(): void {
      closing.abort();
      table.close();
    },
  };
}
