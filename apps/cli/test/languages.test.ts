import { loadCommon } from "@wordie/words";
import { expect, test } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { newFolder, wordie } from "./support/run.ts";
import { openGame } from "./support/screen.ts";

const LANGUAGES = [
  { language: "es", secret: "señal", keys: "sen\u0303al", topKeys: "qwertyuiop", miss: "mundo" },
  { language: "fr", secret: "école", keys: "ECOLE", topKeys: "azertyuiop", miss: "avons" },
  { language: "de", secret: "glück", keys: "gl3ck", topKeys: "qwertzuiopü", miss: "bäume" },
  { language: "pt", secret: "irmão", keys: "irmão", topKeys: "qwertyuiop", miss: "somos" },
];
const spaced = (letters: string) =>
  new RegExp([...letters.toUpperCase()].join("[^\\p{L}\\n]*"), "u");

test.for(LANGUAGES)(
  "each game is won and lost in $language",
  async ({ language, secret, keys, topKeys, miss }) => {
    const home = newFolder();
    await wordie(["prefs", "set", "interface", "en"], { home });
    const plays = [
      ["play", `${miss}\r${keys}\r`, "You won!"],
      ["play --turns 1", `${miss}\r`, "Game over."],
      ["durdle", `${miss}\r${keys}\r`, "You won!"],
      ["durdle --turns 1", `${miss}\r`, "Game over."],
      ["hangman", keys, "you won!"],
      ["hangman --guesses 1", "x", "you ran out of guesses."],
    ];
    const play = async ([line, typed, result]: string[]) => {
      const game = await openGame(`${line} --language ${language} --word ${secret}`, { home });
      expect(game.text()).toMatch(spaced(topKeys));
      game.type(typed);
      const screen = await game.sees("Play again?");
      expect(screen).toContain(result);
      expect(screen.toUpperCase()).toMatch(spaced(secret));
    };
    await Promise.all(plays.map(play));
  },
);

test("the terminal is English until a language is asked for, and JSON always is", async () => {
  const [home, env] = [newFolder(), { LANG: "de_DE.UTF-8" }];
  const refusalOf = async (...flags: string[]) => {
    const { stdout, stderr } = await wordie(["--seed", "1", "--yes", ...flags], {
      home,
      env,
      input: "xxxxx\n",
    });
    return stdout + stderr;
  };
  expect(await refusalOf()).toContain("XXXXX is not in the dictionary");
  expect(await refusalOf("--language", "de", "--json")).toContain("XXXXX is not in the dictionary");
  await wordie(["prefs", "set", "language", "de"], { home });
  const game = openTerminal(["--yes"], { home });
  await game.sees(spaced("asdfghjklöä"));
  game.type("xxxxx\r");
  await game.sees("XXXXX steht nicht im Wörterbuch");
});

test("the coach and the word commands take a language", async () => {
  const json = async (line: string) =>
    JSON.parse((await wordie([...line.split(" "), "--language", "es", "--json"])).stdout);
  const [solved, reviewed, checked, scored] = await Promise.all([
    json("solve señal:GGGBB"),
    json("review árbol señor"),
    json("words check MUNDO"),
    json("score senor señor"),
  ]);
  expect(solved.advice).toBe("señor");
  expect(reviewed).toMatchObject({ result: "won", widened: false });
  expect(reviewed.turns[0].before).toBe((await loadCommon(5, { language: "es" })).length);
  expect([checked.valid, checked.common, scored.marks]).toEqual([true, true, "GGBGG"]);
});

test("words read takes a language for its messages, and knows which there are", async () => {
  const read = (language) =>
    wordie(["words", "read", "-", "--language", language], { input: "niño\ncafé\n" });
  const [spanish, unknown] = await Promise.all([read("es"), read("xx")]);
  expect([spanish.status, spanish.stdout.match(/\S+/g)]).toEqual([0, ["niño", "café"]]);
  expect(spanish.stderr).toContain("2 entradas");
  expect([unknown.status, unknown.stdout]).toEqual([2, ""]);
});

test("a review's chart keeps its columns apart, and within the width, in Portuguese", async () => {
  const args = ["review", "corte", "mundo", "irmão", "--language", "pt", "--time", "0.3"];
  const terminal = openTerminal([...args, "--details"], { columns: 40, rows: 100 });
  await terminal.exited;
  expect(terminal.text()).toMatch(/^Palpite +Restam +Nota +Sorte\nCORTE .*\nMUNDO .*\nIRMÃO /m);
});

test("ß finds the S in German Hangman, and a review names words as they are written", async () => {
  const args = ["hangman", "--language", "de", "--word", "wasser"];
  expect((await wordie(args, { input: "ß\n!\n" })).stdout).toContain("__ss__");
  const { stdout } = await wordie(["review", "razas", "razon", "--language", "es"]);
  expect(stdout.match(/RAZÓN/g).length).toBeGreaterThan(1);
});

test("the list commands speak the preferred language", async () => {
  const home = newFolder();
  await wordie(["prefs", "set", "language", "es"], { home });
  const added = await wordie(["lists", "add", "-", "--name", "Zoo"], {
    home,
    input: "gato\nlobo\n",
  });
  const unknown = await wordie(["lists", "remove", "Mar"], { home });
  expect(added.stdout).toContain("Zoo: 2 entradas");
  expect(unknown.stderr).toContain("No hay ninguna lista");
});
