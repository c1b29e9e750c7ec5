import { type Day, localDay, type Shelf } from "@wordie/core";
import { describeNotice } from "@wordie/messages";
import type { Platform } from "@wordie/play";
import { type PlayerGame, playLocally } from "@wordie/play/game";
import { definitionAsClue, loadCommon, loadList, loadSchedule, loadTheme } from "@wordie/words";
import { type GameAnswers, pastAnswersForGame, pastAnswersShelf } from "@wordie/words/node";
import { CommandError } from "./errors.ts";
import { openArchive } from "./storage/store.ts";
import { t } from "./translator.ts";

/** The built-in lists and the cached past answers. It never uses the network. */
export function shelfWith(own: Pick<Shelf, "loadFile" | "loadPast"> = {}): Shelf {
  const builtIn = { loadList, loadCommon, loadSchedule, loadTheme, definitionAsClue };
  return { ...builtIn, ...pastAnswersShelf, ...own };
}

/** What is typed, on the screen or as a line, in place of a guess. */
export const [HINT, GIVE_UP, HELP, CLUE] = ["?", "!", "/", "*"];

export const today = (): Day => localDay(new Date());

/** The day of a daily that is not today's. */
export function pastDayOf({ source }: Pick<PlayerGame, "source">): Day | undefined {
  return source.kind === "daily" && source.day !== today() ? source.day : undefined;
}

export const describeMovedOn = ({ dropped }: { dropped: boolean }) =>
  dropped ? t.terminal.movedOn() : t.terminal.caughtUp();

export function inputEnded(canResume = false): CommandError {
  return new CommandError("input-ended", t.terminalErrors.inputEnded({ canResume }));
}

export type Session = ReturnType<typeof openSession>;

/** A controller and its judge, with this device's games, words and coach. */
export function openSession(offline: boolean | undefined, hints: "live" | "once", saves = true) {
  const archive = openArchive(saves);
  const closing = new AbortController();
  const notices: string[] = [];
  let answers: GameAnswers | undefined;
  const stored = shelfWith({ loadFile: (id) => archive.loadList(id) });

  const platform: Platform = {
    archive,
    clock: () => new Date(),
    coach: { run: async (...job) => (await import("./workers.ts")).runJob(...job) },
    // Answers that could not be cached are still the list that the game was dealt from.
    shelf: { ...stored, loadPast: async () => answers?.words ?? stored.loadPast?.() },
    async fetchPast() {
      if (answers?.words) return answers.words;
      const told = answers?.notice;
      answers = await pastAnswersForGame({ offline, signal: closing.signal });
      if (answers.notice !== told) notices.push(t.say(answers.coded));
      return answers.words;
    },
  };
  const { judge, controller } = playLocally(platform, hints);

  return {
    ...platform,
    judge,
    controller,
    /** Who signs what is sent from here. */
    player: {} as { name?: string | undefined },
    /** The game in play, once one has been opened. */
    game: () => controller.state.game as PlayerGame,
    canResume: () => saves && controller.state.saved && controller.state.game?.begun === true,
    /** Tells the player this with the next deal. */
    announce: (notice: string) => void notices.push(notice),
    /** What to say of the deal, such as which list is in play. */
    takeNotices(): string[] {
      const { notice } = controller.state;
      return notices.splice(0).concat(notice ? describeNotice(t, notice) : []);
    },
    /** Ends any download or search, so that quitting never waits for one. */
    close(): void {
      closing.abort();
      controller.close();
    },
  };
}
