import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCommon } from "@wordie/words";
import { objectsIn, runWordie } from "../support/terminal.ts";

/** Each game's arguments and moves, by day. A last `*` is its secret. */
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
    "--daily --language es: señor *",
    "durdle --seed 7 --language de: *",
    "--seed any --any: xxxxx *",
    "hangman --seed 7 --theme animals --whole: * !",
    "hangman --list Animals --seed 7: e !",
    "--challenge RACE: moist perky",
    "--challenge SET: ! e",
    "--race --seed coach: crane *",
  ],
  "2026-03-03": [
    "--daily: crane",
    "hangman --word oboe: z o",
    "durdle --words words.txt --seed own: crane ?",
  ],
};

const PREFERENCES = {
  turns: "6",
  hard: "on",
  guesses: "10",
  "high-contrast": "on",
  gentle: "on",
  interface: "en",
};

const WON = "🟩🟩🟩🟩🟩";
const INPUTS = {
  "words.txt": "zzyzx\nqwfpg\nnight\nmight\nsight\nlight\nfight\n",
  "guesses.txt": "films\ncrane\nmoist\n",
  "week.csv": "word,clue\npolar bear,White\nécole,<b>School ☕\notter,Swims\n",
  "animals.txt": "heron: a tall bird\nsea lion: it barks\nbadger: it digs\n",
  "begun.txt": "⬛🟨⬛⬛🟩 CRANE\n",
  "result.txt": `Wordle 1,482 2/6\n\n⬛🟨⬛⬛🟨 CRANE\n${WON} PERKY\n`,
  "chat.txt": `2/3/26, 8:14 AM - Ann: Wordle 1,690 2/6*\n\n⬛🟩🟩⬛🟩\n${WON}
2/3/26, 8:31 AM - Bob: Wordle 1,690 3/6
2/4/26, 7:02 AM - Ann: Wordle 1,691 X/6\n`,
  "times.txt": JSON.stringify({
    "wordle-legacy-stats-1": {
      gamesPlayed: 50,
      gamesWon: 48,
      guesses: { 1: 0, 2: 3, 3: 14, 4: 20, 5: 9, 6: 2, fail: 2 },
      currentStreak: 4,
      maxStreak: 19,
      lastWonDayOffset: 1400,
      timestamp: 1745064000,
    },
  }),
};

/** Each makes a record that is not a game, on the last day. */
const OTHER_RECORDS = [
  "lists rename Animals Zoo",
  "lists add week.csv --name Week",
  "stats import chat.txt --as Ann",
  "stats import times.txt",
  "review --time 0.1 --from result.txt --save",
  "review --time 0.1 crane moist shade --save 2026-02-20",
];

/** Codes that one player sends another. */
export type Shared = Record<"SET" | "RACE" | "SHEET", string>;

export const withShared = (text: string, shared: Shared) =>
  text.replace(/\b(SET|RACE|SHEET)\b/g, (name) => shared[name as keyof Shared]);

function captureShared(home: string, now: string): Shared {
  const codeFrom = (line: string, input = "") => {
    const { stdout, stderr } = runWordie(home, { args: line.split(" "), input, now });
    const code = stdout.match(/\b2[0-9a-z]{20,}/g)?.at(-1);
    if (!code) throw new Error(`${line} gave no code.\n${stdout}${stderr}`);
    return code;
  };
  const SET = codeFrom("challenge --words week.csv --game hangman --whole --title Week");
  return {
    SET,
    RACE: codeFrom("--word perky --yes", "crane\nshake\nperky\nchallenge Ann\n"),
    SHEET: codeFrom(`--json --challenge ${SET} --as Zoë`, "z\npolarbear\n!\notter\n"),
  };
}

/** Stand-ins for past answers, scraped from a page on loopback. */
async function scrape(home: string): Promise<void> {
  const words = (await loadCommon(5)).filter((_, rank) => rank % 20 === 0);
  const items = words.map((word) => `<li>${word.toUpperCase()}</li>`).join("");
  const page = `<html><body><h2>All Wordle answers</h2><ul>${items}</ul><h2>End</h2></body></html>`;
  writeFileSync(join(home, "page.html"), page);
  // In a process of its own, since this one waits for the command.
  const server = fork(new URL("page-server.ts", import.meta.url), [page]);
  const [url] = await once(server, "message");
  const env = { WORDIE_OFFLINE: "", WORDIE_ANSWERS_URL: url, WORDIE_DATED_URL: `${url}/{date}` };
  const args = ["words", "update"];
  const { status, stderr } = runWordie(home, { args, env, now: "2026-03-01T07:00:00Z" });
  server.kill();
  if (status !== 0) throw new Error(stderr);
}

/** A home folder after three days of play, with its export and the files that commands read. */
export async function captureHome(fixtures: string): Promise<Shared> {
  const [home, spare] = [join(fixtures, "home"), join(fixtures, "spare")];
  rmSync(home, { recursive: true, force: true });
  for (const folder of [home, spare]) {
    mkdirSync(folder);
    for (const [name, text] of Object.entries(INPUTS)) writeFileSync(join(folder, name), text);
  }
  await scrape(home);

  let now = "2026-03-01T07:30:00Z";
  const run = (line: string, input = "") => {
    const { status, stderr } = runWordie(home, { args: line.split(" "), input, now });
    if (status !== 0) throw new Error(`${line}: ${stderr}`);
  };
  const shared = captureShared(spare, now);
  run("lists add animals.txt --name Animals");
  const code = runWordie(spare, { args: ["challenge", "perky", "--clue", "Café ☕"], now }).stdout;
  for (const [day, games] of Object.entries(DAYS)) {
    for (const [index, game] of games.entries()) {
      now = `${day}T08:${10 + index}:00Z`;
      const [flags = "", moves = ""] = withShared(game, shared)
        .replace("CODE", code.trim())
        .split(": ");
      const args = [...flags.split(" "), "--json"];
      const peek = () => objectsIn(runWordie(spare, { args, input: "!\n", now }).stdout).at(-1);
      const typed = moves.replace(/\*$/, () => (peek() as { secrets: string[] }).secrets.join(" "));
      runWordie(home, { args, input: `${typed.replaceAll(" ", "\n")}\n`, now });
    }
  }
  for (const line of OTHER_RECORDS) run(line);
  run("practice --json --theme family", "fuzzy\n!\n!\n!\n!\n");
  for (const pair of Object.entries(PREFERENCES)) run(`prefs set ${pair.join(" ")}`);
  // Listing the games writes their index.
  runWordie(home, { args: ["stats"], now });
  const { stdout } = runWordie(home, { args: ["stats", "export"], now });
  writeFileSync(join(fixtures, "export.json"), stdout);
  // Git keeps no empty folder.
  for (const folder of [spare, join(home, "games", ".drafts")]) {
    rmSync(folder, { recursive: true, force: true });
  }
  return shared;
}
