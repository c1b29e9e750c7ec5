import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCommon } from "@wordie/words";
import { objectsIn, runWordie } from "../support/terminal.ts";

/** Each game's arguments and moves, by day. A daily's `*` is its secret. */
const DAYS = {
  "2026-03-01": ["--daily: crane *", "durdle --daily: crane moist *", "hangman --daily: z q !"],
  "2026-03-02": [
    "--daily --hard: *",
    "--daily 2026-02-01: crane !",
    "play: xylyl ? ? !",
    "--word perky: crane moist bulky fight vowel",
    "--seed ü☕ --turns 0 --length 6: garden *",
    "--seed hard --hard: *",
    "--seed strict --strict: *",
    "--seed two --boards 2: crane *",
    "--seed four --boards 4 --rule durdle: *",
    "durdle --seed eight --boards 8: crane !",
    "--evil --length 4: tale coin !",
    "--challenge CODE: crane perky",
    "hangman --word apple --guesses 3 --no-hints: z a p l e",
    "hangman --evil: e a !",
    "hangman --words words.txt --seed own: ? z !",
  ],
  "2026-03-03": [
    "--daily: crane",
    "hangman --word oboe: z o",
    "durdle --words words.txt --seed own: crane ?",
  ],
};

const PREFERENCES = { turns: "6", hard: "on", guesses: "10", "high-contrast": "on" };

/** Stand-ins for past answers, scraped from a page on loopback. */
async function scrape(home: string): Promise<void> {
  const words = (await loadCommon(5)).filter((_, rank) => rank % 20 === 0);
  const items = words.map((word) => `<li>${word.toUpperCase()}</li>`).join("");
  const page = `<html><body><h2>All Wordle answers</h2><ul>${items}</ul><h2>End</h2></body></html>`;
  writeFileSync(join(home, "page.html"), page);
  // In a process of its own, since this one waits for the command.
  const server = fork(new URL("page-server.ts", import.meta.url), [page]);
  const [url] = await once(server, "message");
  const env = { WORDIE_OFFLINE: "", WORDIE_ANSWERS_URL: url };
  const args = ["words", "update"];
  const { status, stderr } = runWordie(home, { args, env, now: "2026-03-01T07:00:00Z" });
  server.kill();
  if (status !== 0) throw new Error(stderr);
}

/** A home folder after three days of play, with its export and the files that commands read. */
export async function captureHome(fixtures: string): Promise<void> {
  const [home, spare] = [join(fixtures, "home"), join(fixtures, "spare")];
  rmSync(home, { recursive: true, force: true });
  for (const folder of [home, spare]) mkdirSync(folder);
  writeFileSync(join(home, "words.txt"), "zzyzx\nqwfpg\nnight\nmight\nsight\nlight\nfight\n");
  writeFileSync(join(home, "guesses.txt"), "films\ncrane\nmoist\n");
  await scrape(home);

  let now = "2026-03-01T07:30:00Z";
  const code = runWordie(spare, { args: ["challenge", "perky", "--clue", "Café ☕"], now }).stdout;
  for (const [day, games] of Object.entries(DAYS)) {
    for (const [index, game] of games.entries()) {
      now = `${day}T08:${10 + index}:00Z`;
      const [flags = "", moves = ""] = game.replace("CODE", code.trim()).split(": ");
      const args = [...flags.split(" "), "--json"];
      const peek = () => objectsIn(runWordie(spare, { args, input: "!\n", now }).stdout).at(-1);
      const typed = moves.replace("*", () => (peek() as { secrets: string[] }).secrets.join(" "));
      runWordie(home, { args, input: `${typed.replaceAll(" ", "\n")}\n`, now });
    }
  }
  for (const pair of Object.entries(PREFERENCES)) {
    runWordie(home, { args: ["prefs", "set", ...pair], now });
  }
  // Listing the games writes their index.
  runWordie(home, { args: ["stats"], now });
  const { stdout } = runWordie(home, { args: ["stats", "export"], now });
  writeFileSync(join(fixtures, "export.json"), stdout);
  // Git keeps no empty folder.
  for (const folder of [spare, join(home, "games", ".drafts")]) {
    rmSync(folder, { recursive: true, force: true });
  }
}
