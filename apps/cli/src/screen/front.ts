import { type Game, type Mark, viewOf } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import {
  describeAdvice,
  describeFreeHint,
  goalOf,
  MARK_NAMES,
  printable,
} from "@wordie/core/wording";
import { type Front, GIVE_UP, HINT } from "../game/front.ts";
import type { Table } from "../game/table.ts";
import type { Input } from "../lines/input.ts";
import { bracketed, type Palette } from "../output/palette.ts";
import { print } from "../output/print.ts";
import { wrap } from "../output/wrap.ts";
import type { Entry } from "./boards.ts";
import { drawGame, type Offer, offerLines, scrollOf, textWidth } from "./frame.ts";
import { type Key, nameOf } from "./keys.ts";
import { type Size, takeTerminal } from "./terminal.ts";

const MESSAGE_LINES = 3;
const TURN_MILLISECONDS = 180;
const CLEARS_ROW = ["ctrl-u", "ctrl-w", "alt-backspace", "escape"];
const CONFIRM = "Give up? Press Y to see the word, or any other key to play on.";
const OFFERS: Offer[] = [
  [HINT, "hint"],
  [GIVE_UP, "give up"],
  ["Ctrl-C", "leave"],
];
const LEGEND = (["G", "Y", "B"] as Mark[])
  .map((mark) => `${mark} or ${bracketed("a", mark).trim()}: ${MARK_NAMES[mark]}`)
  .join("   ");

/** What a game in progress shows. */
interface Scene extends Entry {
  game: Game;
  /** Shown for the whole game. */
  notes: string[];
  /** Shown until the next guess. */
  news: string[];
  /** The same, but still worth saying if the game is over. */
  notices: string[];
  hint?: string;
  /** Shown until the next key. */
  alert?: string;
}

function hintText(advice: Advice, steps: number): string {
  const sentences = Array.from({ length: steps }, (_, i) => describeAdvice(advice, i + 1));
  return [...new Set(sentences)].join(" ");
}

function drawScene(scene: Scene, size: Size, palette: Palette): string[] {
  const { game, notes, news, notices, hint, alert } = scene;
  const lines = (text: string) => wrap(printable(text), textWidth(size));
  const hangman = game.rules.game === "hangman";
  const told = [...(hint ? [hint] : [...news, ...notices]), ...notes].flatMap(lines);
  const said = hint && told.length > MESSAGE_LINES ? lines(hint) : told;
  if (!palette.rich && !hangman && said.length < MESSAGE_LINES) said.push(...lines(LEGEND));
  const padded = (line: string) => palette.inverse(palette.bold(` ${line} `));
  const message = alert ? lines(alert).map(padded) : said;
  // The same height whatever is said, so that the boards keep their size.
  const height = Math.max(size.rows < 20 ? 1 : MESSAGE_LINES, said.length, message.length);
  const area = Array.from({ length: height }, (_, i) => message[i] ?? "");
  const offers = offerLines(hangman ? OFFERS : [["Enter", "guess"], ...OFFERS], size, palette);
  return drawGame(game, scene, ["", ...area, ...offers], size, palette);
}

/** Edits the row, and gives anything that is for the game to judge. */
function edit(scene: Scene, key: Key, wasRefused: boolean): string | undefined {
  const { rules } = scene.game;
  const text = key.text.trim();
  if (rules.game === "hangman") return text || undefined;
  if (key.name === "enter") return scene.typed || undefined;
  if (/[^a-zA-Z]/.test(text)) return text;
  const isFull = scene.typed.length === rules.length;
  // After a full row is refused, a letter can only be the start of another word.
  const startsAfresh = text && ((wasRefused && isFull) || text.length >= rules.length);
  if (startsAfresh || CLEARS_ROW.includes(key.name)) scene.typed = "";
  if (key.name === "backspace" || key.name === "delete") scene.typed = scene.typed.slice(0, -1);
  scene.typed = (scene.typed + text.toLowerCase()).slice(0, rules.length);
  const scroll = scrollOf(key, 5);
  scene.scrolled = scroll ? Math.max(0, scene.scrolled - scroll) : 0;
  return undefined;
}

/** The whole screen, with tiles that fill as the player types. */
export function screenFront(input: Input, table: Table, palette: Palette): Front {
  let scene: Scene;
  let turning = Promise.resolve();
  /** Printed when the screen is given back, so that it stays in the scrollback. */
  const keepsakes: string[] = [];
  /** A failed save is reported before the move that it came with is shown. */
  const unsaid: string[] = [];
  let saves = true;
  const terminal = takeTerminal(input.takeUnread(), () => {
    if (!scene) return;
    const { status, guesses } = viewOf(scene.game);
    const canResume = status === "playing" && guesses.length > 0 && saves;
    if (canResume) keepsakes.push('Your game is saved. Go on with "wordie --resume".');
    if (keepsakes.length > 0) print(...keepsakes);
  });

  async function turnOver(mine: Scene, length: number): Promise<void> {
    for (mine.turned = 1; mine.turned < length; mine.turned++) {
      terminal.draw();
      await new Promise((resolve) => setTimeout(resolve, TURN_MILLISECONDS / length));
    }
    terminal.draw();
  }

  function show(game: Game, notes: string[], news: string[], notices: string[]): void {
    scene = { game, notes, news, notices, typed: "", turned: Infinity, scrolled: 0 };
    terminal.show((size) => drawScene(scene, size, palette));
  }

  return {
    begin({ game, notes, notices }) {
      const isNew = game.moves.length === 0 && notices.length + notes.length < 2;
      show(game, notes, isNew ? [goalOf(game.rules)] : [], notices);
    },
    async ask() {
      for (;;) {
        const key = await terminal.key();
        const { alert } = scene;
        scene.alert = undefined;
        if (alert === CONFIRM) {
          if (["y", GIVE_UP].includes(nameOf(key))) return GIVE_UP;
        } else if (key.name === "ctrl-d") {
          return undefined;
        } else if (key.text === GIVE_UP) {
          scene.alert = CONFIRM;
        } else {
          const line = edit(scene, key, alert !== undefined);
          if (line) return line;
          if (key.name === "enter") scene.alert = alert;
        }
      }
    },
    guessed(game) {
      const view = viewOf(game);
      const { guess = "", hit, hint } = (view.kind === "hangman" && view.turns.at(-1)) || {};
      const reply = hit ? "Good guess!" : `Oops! ${guess.toUpperCase()} is not in my word.`;
      const news = [guess && reply, hint && describeFreeHint(hint)].flatMap((line) => line || []);
      show(game, scene.notes, news, unsaid.splice(0));
      if (view.kind === "words" && palette.colour) turning = turnOver(scene, view.rules.length);
    },
    refused(_game, _guess, { message }) {
      scene.alert = message;
    },
    hinted(game, advice) {
      const mine = scene;
      mine.game = game;
      mine.hint ??= "Thinking...";
      void advice.then((answer) => {
        mine.hint = hintText(answer, viewOf(mine.game).hintStep);
        terminal.draw();
      });
    },
    notice(message) {
      saves = false;
      unsaid.push(message);
    },
    async end(game) {
      const [{ showEnding }] = await Promise.all([import("./ending.ts"), turning]);
      // What was said of the deal is stale once the player has given up.
      const notices = [...(scene.game === game ? scene.notices : []), ...unsaid.splice(0)];
      scene.game = game;
      return showEnding(game, { terminal, table, palette, keepsakes }, notices);
    },
    close: () => terminal.close(),
  };
}
