import { describeReply, goalOf } from "@wordie/messages";
import type { GameEvent } from "@wordie/play";
import { t } from "../../../platform/translator.ts";
import type { Input } from "../../../ui/input.ts";
import { type Key, nameOf } from "../../../ui/keys.ts";
import type { Palette } from "../../../ui/palette.ts";
import { print } from "../../../ui/print.ts";
import { takeTerminal } from "../../../ui/terminal.ts";
import type { Choices } from "../choices.ts";
import { CLUE, GIVE_UP, HELP, HINT, inputEnded, type Session } from "../session.ts";
import type { Display } from "./display.ts";
import { scrollOf } from "./frame.ts";
import { showPage } from "./page.ts";
import { drawScene, helpPage, type Scene } from "./scene.ts";

const TURN_MILLISECONDS = 180;
const LONGEST_PHRASE = 60;
const CLEARS_ROW = ["ctrl-u", "ctrl-w", "alt-backspace", "escape"];

const sceneOf = (news: string[], notices: string[]): Scene => ({
  news,
  notices,
  turned: Infinity,
  scrolled: 0,
});

async function turnOver(scene: Scene, length: number, { terminal }: Display): Promise<void> {
  for (scene.turned = 1; scene.turned < length; scene.turned++) {
    terminal.draw();
    await new Promise((resolve) => setTimeout(resolve, TURN_MILLISECONDS / length));
  }
  terminal.draw();
}

/** Hangman plays a letter as it is pressed, so Enter both begins and ends a whole word. */
async function spellWhole({ name, text: typed }: Key, scene: Scene, { controller }: Session) {
  const { whole } = scene;
  if (name === "enter") {
    scene.whole = whole === undefined ? "" : undefined;
    if (whole?.trim()) await controller.guess(whole);
  } else if (CLEARS_ROW.includes(name)) scene.whole = undefined;
  else if (name === "backspace" || name === "delete") scene.whole = whole?.slice(0, -1);
  else scene.whole = `${whole}${typed ?? ""}`.slice(0, LONGEST_PHRASE);
}

async function press(key: Key, scene: Scene, display: Display): Promise<void> {
  const { session } = display;
  const { controller } = session;
  const { question, scrolled } = scene;
  const scroll = scrollOf(key, 5);
  scene.question = undefined;
  scene.scrolled = scroll ? Math.max(0, scrolled - scroll) : 0;
  if (question) return ["y", GIVE_UP].includes(nameOf(key)) ? controller.giveUp() : undefined;
  if (key.name === "ctrl-d") throw inputEnded(session.canResume());
  const beginsWhole = key.name === "enter" && "whole" in session.game().rules;
  if (beginsWhole || scene.whole !== undefined) return spellWhole(key, scene, session);
  if (key.text === CLUE && session.game().offersClue) return controller.clue();
  if (key.name === "enter") return controller.enter();
  if (key.name === "backspace" || key.name === "delete") return controller.erase();
  if (CLEARS_ROW.includes(key.name)) return controller.clear();
  if (key.text === HELP || key.name === "f1")
    return showPage(helpPage(session.game(), display), display);
  // Typing goes on while the coach thinks.
  if (key.text === HINT) void controller.hint();
  else if (key.text === GIVE_UP) scene.question = t.terminalScreen.confirmGivingUp();
  else if (key.text) await controller.type(key.text);
}

/** Plays the game in play to its end, and gives what is still worth saying. */
async function playGame(display: Display): Promise<string[]> {
  const { terminal, session, palette } = display;
  const { begun, rules } = session.game();
  const notices = session.takeNotices();
  const hasRoom =
    notices.length +
      session.controller.state.notes.length +
      Number(!!session.controller.state.race) <
    2;
  let scene = sceneOf(!begun && hasRoom ? [goalOf(t, rules)] : [], notices);
  let turning = Promise.resolve();
  /** A failed save is reported before the move that it came with is shown. */
  const unsaid: string[] = [];

  const stop = session.controller.subscribe((event?: GameEvent) => {
    const { view } = session.game();
    if (event?.kind === "unsaved") unsaid.push(t.terminal.unsaved(event));
    if (event?.kind === "moved-on") scene = sceneOf([], [t.terminal.movedOn()]);
    if (event?.kind === "gave-up") scene = sceneOf([], unsaid.splice(0));
    if (event?.kind === "guessed") {
      scene = sceneOf(describeReply(t, view), unsaid.splice(0));
      if (palette.colour) turning = turnOver(scene, view.guesses.at(-1)?.length ?? 0, display);
    }
    terminal.draw();
  });
  terminal.show((size) => drawScene(scene, display, size));
  while (!session.game().finished) {
    await press(await terminal.key(), scene, display);
    terminal.show((size) => drawScene(scene, display, size));
  }
  stop();
  await turning;
  return scene.notices;
}

/** Takes the whole screen until the player has had enough, beginning with the `menu` if given. */
export async function playOnScreen(
  session: Session,
  input: Input,
  palette: Palette,
  menu?: Choices,
) {
  const keepsakes: string[] = [];
  const terminal = takeTerminal(input.takeUnread(), () => {
    if (session.canResume() && !session.game().finished) keepsakes.push(t.terminalScreen.saved());
    if (keepsakes.length > 0) print(...keepsakes);
  });
  const display = { terminal, session, palette, keepsakes };
  try {
    let goesOn = !menu || (await (await import("./menu.ts")).showMenu(menu, display));
    while (goesOn) {
      const notices = await playGame(display);
      goesOn = await (await import("./ending.ts")).showEnding(display, notices);
    }
  } finally {
    terminal.close();
  }
}
