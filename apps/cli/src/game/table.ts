import {
  deal,
  type Game,
  type GameName,
  hasUnknownSecret,
  listId,
  localDay,
  type RawOptions,
  type Setup,
  setUp,
} from "@wordie/core";
import {
  describeRules,
  describeSource,
  quoted,
  TITLES,
  UNKNOWN_SECRET,
} from "@wordie/core/wording";
import { describeSkipped } from "@wordie/words";
import { folders, type GameAnswers, pastAnswersForGame, readWordFile } from "@wordie/words/node";
import { CommandError } from "../output/error.ts";
import { openRecords } from "../storage/index.ts";
import { shelfWith } from "../storage/shelf.ts";

/** What the player asked to play. */
export interface Order {
  game: GameName;
  options: RawOptions;
  preferences?: RawOptions;
}

/** An order that has been checked, and the saved game that answers it, if there is one. */
export interface Plan {
  setup: Setup;
  now: Date;
  saved?: Game | undefined;
}

/** A game ready to be shown. */
export interface Round {
  game: Game;
  /** Part of the puzzle, such as its clue. */
  notes: string[];
  /** News about the deal, such as which list is in play. */
  notices: string[];
}

export type Table = ReturnType<typeof openTable>;

/** Where games are dealt: the records, the word lists and the download of past answers. */
export function openTable(offline: boolean | undefined) {
  const records = openRecords(folders().data);
  const closing = new AbortController();
  const files = new Map<string, readonly string[]>();
  const notices: string[] = [];
  let answers: GameAnswers | undefined;
  let length: number | undefined;

  const stored = shelfWith({ loadFile: async (id) => files.get(id) ?? records.loadList(id) });
  // Answers that could not be cached are still the list that the game was dealt from.
  const shelf = { ...stored, loadPast: async () => answers?.words ?? stored.loadPast?.() };

  async function fetchPast() {
    if (answers?.words) return answers.words;
    const told = answers?.notice;
    answers = await pastAnswersForGame({ offline, signal: closing.signal });
    if (answers.notice !== told) notices.push(answers.notice);
    return answers.words;
  }

  async function roundOf(game: Game): Promise<Round> {
    const unknown = (await hasUnknownSecret(game, shelf)) && UNKNOWN_SECRET;
    const notes = [describeSource(game), unknown].flatMap((note) => note || []);
    return { game, notes, notices: notices.splice(0) };
  }

  return {
    records,
    shelf,

    /** Gives the `listId` to order from, and how many words the file has. */
    async loadFile(path: string): Promise<{ id: string; count: number }> {
      const file = await readWordFile(path);
      const id = listId(file.distinct);
      files.set(id, file.distinct);
      records.saveList(id, file.distinct);
      notices.push(...[describeSkipped(file)].flatMap((notice) => notice ?? []));
      return { id, count: file.words.length };
    },

    /** Tells the player this with the next deal. */
    announce: (notice: string) => void notices.unshift(notice),
    hasFile: (id: string) => files.has(id) || records.loadList(id) !== undefined,
    /** The length that the last game was ordered with. Hangman's rules don't hold it. */
    orderedLength: () => length,

    plan({ game, options, preferences }: Order): Plan {
      const now = new Date();
      const setup = setUp(game, options, localDay(now), preferences);
      const { source, rules } = setup;
      const saved = source.kind === "daily" ? records.daily(rules.game, source.day) : undefined;
      const begunWith = saved && describeRules(saved.rules).join(", ");
      if (begunWith && begunWith !== describeRules(rules).join(", ")) {
        notices.push(`This daily keeps the rules it was begun with: ${begunWith}.`);
      }
      return { setup, now, saved };
    },

    lastUnfinished(name?: GameName): Plan {
      const saved = records.lastUnfinished(name);
      if (saved) return { setup: saved, now: new Date(), saved };
      const what = name ? `game of ${TITLES[name]}` : "game";
      const message = `There is no unfinished ${what}. Leave out --resume to start a new one.`;
      throw new CommandError("nothing-to-resume", message);
    },

    savedGame(id: string): Plan {
      const saved = records.catalog().load(id);
      if (saved) return { setup: saved, now: new Date(), saved };
      const message = `No saved game has the id ${quoted(id)}. "wordie stats" lists them.`;
      throw new CommandError("nothing-to-resume", message);
    },

    async deal({ setup, now, saved }: Plan): Promise<Round> {
      length = setup.length;
      if (saved) return roundOf(saved);
      const dealt = setup.source.kind === "random" ? records.dealt() : [];
      return roundOf(await deal(setup, { shelf: { ...shelf, loadPast: fetchPast }, now, dealt }));
    },

    /** Ends any download, so that quitting never waits for one. */
    close: () => closing.abort(),
  };
}
