/** What every `Store` must do. It needs no test runner, so that a browser can be held to it too. */

import { type Game, listId, writeGame } from "@wordie/core";
import { type Extra, revised, writeRecord } from "@wordie/core/records";
import { resultOf, wordleRules } from "@wordie/core/results";
import { english as t } from "@wordie/messages";
import { Archive, importGames, type Store } from "../src/storage/index.ts";

/** Gives another window on the same storage, which is empty when a clause begins. */
type Open = () => Store | Promise<Store>;

function same(actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`Expected ${wanted}, but got ${got}.`);
}

const DAY = "2026-03-09";
const RULES = {
  rule: "wordle",
  length: 5,
  turns: 5,
  boards: 1,
  hard: false,
  strict: false,
  evil: false,
} as const;

/** Dealt at minute `n`, with a move each second. The guess `!` gives up. */
function gameOf(
  n: number,
  secret: string,
  guesses: string,
  source: Game["source"] = { kind: "random" },
): Game {
  const moves = guesses
    .split(" ")
    .map((guess) => (guess === "!" ? ({ giveUp: true } as const) : { guess }));
  const at = (seconds: number) =>
    new Date(Date.parse(DAY) + n * 60_000 + seconds * 1000).toISOString();
  const times = { day: DAY, startedAt: at(0), playedAt: at(moves.length) };
  const rules = { game: "wordie", ...RULES } as const;
  return {
    version: 2,
    id: `game-${n}`,
    ...times,
    source,
    list: "common",
    rules,
    secrets: [secret],
    moves,
  };
}

const daily = (n: number, guesses: string) =>
  gameOf(n, "perky", guesses, { kind: "daily", day: DAY });
const textOf = (game?: Game) => game && writeGame(game);
const archiveOn = async (open: Open) => new Archive(await open());

async function movesIn(open: Open): Promise<string[]> {
  const { games, problems } = await (await archiveOn(open)).everything();
  same(problems, []);
  return games
    .map(({ moves }) => moves.map((move) => ("guess" in move ? move.guess : "!")).join(" "))
    .sort();
}

const RESULT = resultOf({ day: DAY, rules: wordleRules(false), won: true, turns: 4 });

function named(name: string, hour: number): Extra {
  const keptAt = `${DAY}T0${hour}:00:00.000Z`;
  return { version: 2, id: "file-1", kind: "list", name, entries: [{ secret: "pear" }], keptAt };
}

/** The compiler is the test: a store takes nothing that core's writer did not make. */
void ((store: Store, game: Game) => {
  // @ts-expect-error A game in memory is not a written one.
  store.save(game, () => undefined);
  // @ts-expect-error Nor is an object that only has a written one's fields.
  store.saveExtras([{ text: JSON.stringify(RESULT), record: RESULT }]);
});

export const STORE_CONTRACT: Record<string, (open: Open) => Promise<void>> = {
  async "an empty store has nothing, and no problem"(open) {
    const archive = await archiveOn(open);
    same(await archive.catalog(), { summaries: [], problems: [] });
    same([await archive.load("game-1"), await archive.begun(daily(1, "crane"))], [{}, {}]);
    same([await archive.dealt(), await archive.loadList("file-1")], [[], undefined]);
  },

  async "a game is there for another window, move by move, as one record"(open) {
    const [here, there] = [await archiveOn(open), await archiveOn(open)];
    for (const guesses of ["crane", "crane moist", "crane moist perky"]) {
      const game = gameOf(1, "perky", guesses);
      same(await here.save(game), { kind: "saved" });
      same(textOf((await there.load(game.id)).game), textOf(game));
      same(
        (await there.store.catalog()).summaries.map(({ turns }) => turns),
        [game.moves.length],
      );
    }
  },

  async "a game of version 2 comes back whole"(open) {
    const game: Game = {
      ...gameOf(1, "perky", "crane"),
      written: ["Perky"],
      clue: "Lively",
    };
    await (await archiveOn(open)).save(game);
    same(textOf((await (await archiveOn(open)).load(game.id)).game), textOf(game));
  },

  async "a game is stored in the newest format, whatever its label, and can be played on"(open) {
    const begun = gameOf(1, "perky", "crane");
    const moves = [...begun.moves, { coach: true, clue: "Lively" } as const];
    await (await archiveOn(open)).save({ ...begun, version: 1, moves });
    const archive = await archiveOn(open);
    same((await archive.load(begun.id)).game, { ...begun, moves });
    same(await archive.save({ ...begun, moves: [...moves, { guess: "perky" }] }), {
      kind: "saved",
    });
  },

  async "of two windows that move at once, one is given the other's game"(open) {
    const windows = [await archiveOn(open), await archiveOn(open)];
    await windows[0]?.save(gameOf(1, "perky", "crane"));
    const moves = ["crane moist", "crane jerky"];
    const savings = await Promise.all(
      windows.map((window, i) => window.save(gameOf(1, "perky", moves[i] ?? ""))),
    );
    same(savings.map(({ kind }) => kind).sort(), ["moved-on", "saved"]);
    same(await movesIn(open), [moves[savings.findIndex(({ kind }) => kind === "saved")]]);
  },

  async "a daily is begun once, though each window dealt its own"(open) {
    const [here, there] = [await archiveOn(open), await archiveOn(open)];
    same(await there.begun(daily(2, "moist")), {});
    await here.save(daily(1, "crane"));
    const saving = await there.save(daily(2, "moist"));
    same(saving.kind === "moved-on" && saving.game.id, "game-1");
    same([...(await there.dailies("wordie")).keys()], [DAY]);
    same((await there.dailies("durdle")).size, 0);
  },

  async "a seed or a challenge is found again from another deal of it"(open) {
    const [here, there] = [await archiveOn(open), await archiveOn(open)];
    const sources = [{ kind: "seed", seed: "7" }, { kind: "challenge" }] as const;
    for (const [i, source] of sources.entries()) {
      same(await there.begun(gameOf(9, "perky", "moist", source)), {});
      await here.save(gameOf(i, "perky", "crane", source));
      same((await there.begun(gameOf(9, "perky", "moist", source))).game?.id, `game-${i}`);
      same(await there.begun(gameOf(9, "shake", "moist", source)), {});
    }
  },

  async "a seed or a challenge is begun once, unless it is replayed"(open) {
    const [here, there] = [await archiveOn(open), await archiveOn(open)];
    const sources = [{ kind: "seed", seed: "7" }, { kind: "challenge" }] as const;
    for (const [i, source] of sources.entries()) {
      const savings = await Promise.all([
        here.save(gameOf(i, "perky", "crane", source)),
        there.save(gameOf(i + 2, "perky", "crane", source)),
      ]);
      same(savings.map(({ kind }) => kind).sort(), ["moved-on", "saved"]);
      const replay = gameOf(i + 4, "perky", "jerky", source);
      same(await there.save(replay, { isReplay: true }), { kind: "saved" });
    }
    same(await movesIn(open), ["crane", "crane", "jerky", "jerky"]);
  },

  async "each secret drawn at random was dealt once, oldest first"(open) {
    const archive = await archiveOn(open);
    await archive.save(gameOf(2, "perky", "crane"));
    await archive.save(gameOf(2, "perky", "crane moist"));
    await archive.save(gameOf(3, "chose", "crane", { kind: "word" }));
    await importGames(t, archive, [gameOf(1, "shake", "!")]);
    await archive.save(gameOf(4, "night", "crane"));
    same(await (await archiveOn(open)).dealt(), ["shake", "perky", "night"]);
  },

  async "an import adds, brings up to date, and changes nothing the second time"(open) {
    const archive = await archiveOn(open);
    await archive.save(gameOf(1, "perky", "crane"));
    await archive.save(gameOf(2, "shake", "crane night"));
    const file = [
      gameOf(1, "perky", "crane perky"),
      gameOf(2, "shake", "crane"),
      gameOf(3, "night", "!"),
    ];
    same(await importGames(t, archive, file), { added: 1, updated: 1, unchanged: 1 });
    same(await importGames(t, archive, file), { added: 0, updated: 0, unchanged: 3 });
    same(await movesIn(open), ["!", "crane night", "crane perky"]);
  },

  async "copies that parted ways are both kept, and each can be played on"(open) {
    const archive = await archiveOn(open);
    await archive.save(gameOf(1, "perky", "crane moist"));
    const other = gameOf(1, "perky", "crane jerky");
    same(Object.keys(await importGames(t, archive, [other])).includes("parted"), true);
    same((await importGames(t, archive, [other])).unchanged, 1);
    for (const { id } of (await archive.catalog()).summaries) {
      const game = (await archive.load(id)).game as Game;
      same(await archive.save({ ...game, moves: [...game.moves, { guess: "perky" }] }), {
        kind: "saved",
      });
    }
    same(await movesIn(open), ["crane jerky perky", "crane moist perky"]);
  },

  async "a player's own words come back in their order"(open) {
    const words = ["pear", "apple", "fig"];
    same(await (await archiveOn(open)).saveList(words), { id: listId(words) });
    same(await (await archiveOn(open)).loadList(listId(words)), words);
    const { id } = await (await archiveOn(open)).saveList(["sea lion\tIt barks, twice."]);
    const later = await archiveOn(open);
    same(await later.loadList(id), ["sea lion"]);
    same((await later.loadClues(id))?.get("sea lion"), "It barks, twice.");
    await later.store.deleteLists([id, "file-0"]);
    same([await later.store.loadList(id), await later.loadList(listId(words))], [undefined, words]);
  },

  async "other records come back by kind, once, and are no part of the games"(open) {
    const [here, there] = [await archiveOn(open), await archiveOn(open)];
    same(await here.keep([RESULT, named("Fruit", 1)]), { added: 2, updated: 0, unchanged: 0 });
    same(await there.keep([RESULT, RESULT]), { added: 0, updated: 0, unchanged: 1 });
    same(await there.extras("list"), { extras: [named("Fruit", 1)], problems: [] });
    same(await there.extras("drill"), { extras: [], problems: [] });
    same(
      (await there.extras()).extras.map(({ id }) => id),
      ["file-1", RESULT.id],
    );
    same(await there.catalog(), { summaries: [], problems: [] });
    same([await movesIn(open), await there.dealt()], [[], []]);
  },

  async "an edit or a deletion removes what it replaces, and only a deletion is undone"(open) {
    const [here, there] = [await archiveOn(open), await archiveOn(open)];
    const edit = revised(RESULT, { ...RESULT, turns: 5 });
    await here.keep([RESULT]);
    same(await here.keep([edit]), { added: 0, updated: 1, unchanged: 0 });
    same(await there.keep([RESULT]), { added: 0, updated: 0, unchanged: 1 });
    const turnsStored = async () =>
      (await there.store.extras("result")).extras.map((one) => "turns" in one && one.turns);
    same(await turnsStored(), [5]);
    same(await here.forget(edit.id), {});
    same([await turnsStored(), (await there.extras()).extras], [[], []]);
    same(await there.keep([edit]), { added: 1, updated: 0, unchanged: 0 });
    same(await here.keep([edit, RESULT]), { added: 0, updated: 0, unchanged: 1 });
    same(await turnsStored(), [5]);
  },

  async "a game is deleted only as it was named, and is then gone from all that lists it"(open) {
    const [here, there] = [await archiveOn(open), await archiveOn(open)];
    const [done, begun] = [gameOf(1, "perky", "perky"), gameOf(2, "berry", "crane")];
    await importGames(t, here, [done, gameOf(2, "berry", "crane moist")]);
    await here.store.deleteGames([done, begun].map((game) => writeRecord(game)));
    same(
      (await there.catalog()).summaries.map(({ id }) => id),
      [begun.id],
    );
    same([(await there.everything()).games.length, await there.dealt()], [1, ["berry"]]);
  },

  async "of two records with one id the later stays, until it is forgotten"(open) {
    const [here, there] = [await archiveOn(open), await archiveOn(open)];
    await here.keep([named("Fruit", 1), RESULT]);
    same(await here.keep([named("Pears", 3)]), { added: 0, updated: 1, unchanged: 0 });
    same(await here.keep([named("Apples", 2)]), { added: 0, updated: 0, unchanged: 1 });
    same((await there.store.extras("list")).extras, [named("Pears", 3)]);
    same(await here.forget("file-1", "file-2"), {});
    same(
      (await there.extras()).extras.map(({ id }) => id),
      [RESULT.id],
    );
  },
};
