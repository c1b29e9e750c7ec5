import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import {
  deal,
  type Game,
  type GameName,
  giveUp,
  loadLexicon,
  localDay,
  play,
  type RawOptions,
  readRecords,
  setUp,
  writeRecords,
} from "@wordie/core";
import { loadCommon, loadList, loadSchedule } from "@wordie/words";

const shelf = { loadList, loadCommon, loadSchedule };

/** A game played by core. Among the moves, `*` is the first secret and `!` gives up. */
export async function played(
  name: GameName,
  options: RawOptions,
  moves: string,
  now = new Date(),
): Promise<Game> {
  let game = await deal(setUp(name, options, localDay(now)), { shelf, now });
  const lexicon = await loadLexicon(game, shelf);
  for (const move of moves.split(" ")) {
    if (move === "!") return giveUp(game, now);
    const result = play(game, move === "*" ? (game.secrets[0] ?? "") : move, lexicon, now);
    if (!result.ok) throw new Error(result.message);
    game = result.game;
  }
  return game;
}

/** Random Wordie games, an hour apart, of which one in six is lost. */
export async function manyGames(count: number): Promise<Game[]> {
  const words = await loadCommon(5);
  const model = await played("wordie", {}, "*");
  return Array.from({ length: count }, (_, n) => {
    const at = new Date(Date.UTC(2024, 0, 1, n)).toISOString();
    const word = (offset: number) => words[(n * 7 + offset) % words.length] as string;
    const misses = Array.from({ length: n % 6 }, (_, turn) => word(turn + 1));
    const moves = [...misses, word(0)].slice(0, 5).map((guess) => ({ guess }));
    const times = { day: at.slice(0, 10), startedAt: at, playedAt: at };
    return { ...model, ...times, id: `many-${n}`, secrets: [word(0)], moves };
  });
}

/** Chooses a file on the statistics page, which must be open. */
export async function chooseFile(page: Page, file: Buffer | string): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import" }).click();
  const given = Buffer.isBuffer(file) && {
    name: "games.json",
    mimeType: "text/plain",
    buffer: file,
  };
  await (await choosing).setFiles(given || (file as string));
}

export async function importGames(page: Page, games: readonly Game[]): Promise<void> {
  await page.goto("stats/");
  await chooseFile(page, Buffer.from(writeRecords(games)));
  await expect(page.getByRole("status").getByText(/^Imported/)).toBeVisible({ timeout: 120_000 });
}

export async function exportFile(page: Page): Promise<string> {
  await page.goto("stats/");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  return (await downloading).path();
}

export async function exportGames(page: Page): Promise<Game[]> {
  return readRecords(await readFile(await exportFile(page), "utf8")).games;
}
