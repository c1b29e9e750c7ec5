// Years of a keen player's games, the same on every run.
import { deal, GAMES, type Game, loadLexicon, localDay, play, setUp, viewOf } from "@wordie/core";
import { loadCommon, loadList, loadSchedule } from "@wordie/words";

const GAMES_A_DAY = 60;
const FIRST_DAY = Date.parse("2026-01-01T12:00:00Z");

/** Each day has the three dailies, and random games after them. The last is played by `end`. */
export async function playedGames(count: number, end: Date): Promise<Game[]> {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const [list, five, all] = await Promise.all([loadList(5), loadCommon(5), loadCommon()]);
  // A short pool for each deal keeps this quick, and any word can still come up.
  const some = (words: readonly string[]) => [words[Math.floor(random() * words.length)] ?? ""];
  const shelf = {
    loadList: async () => list,
    loadSchedule,
    loadCommon: async (length?: number) => some(length ? five : all),
  };
  const start = end.getTime() - (count / GAMES_A_DAY + 1) * 86_400_000;
  const games: Game[] = [];
  for (let i = 0; i < count; i++) {
    const now = new Date(start + (i * 86_400_000) / GAMES_A_DAY);
    const isDaily = i % GAMES_A_DAY < GAMES.length && now.getTime() > FIRST_DAY;
    const name = GAMES[i % GAMES.length] ?? "wordie";
    const setup = setUp(name, isDaily ? { daily: true } : {}, localDay(now));
    let game = await deal(setup, { shelf, now, random });
    const lexicon = await loadLexicon(game, shelf);
    while (viewOf(game).status === "playing") {
      const [word = ""] = random() < 0.3 ? game.secrets : some(five);
      const letter = word.charAt(Math.floor(random() * word.length));
      const played = play(game, name === "hangman" ? letter : word, lexicon, now);
      if (played.ok) game = played.game;
    }
    games.push(game);
  }
  return games;
}
