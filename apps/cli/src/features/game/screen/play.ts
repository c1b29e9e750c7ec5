import { type Mark, printable } from "@wordie/core";
import { kindOf } from "@wordie/core/rules";
import {
  describeHint,
  describeNote,
  describeRace,
  describeRefusal,
  describeReply,
  describeSearchFailure,
  goalOf,
  markName,
} from "@wordie/messages";
import { terminalScreenText } from "@wordie/messages/terminal";
import type { GameEvent, GameRequest, PlayerGame } from "@wordie/play/game";
import {
  CLUE,
  describeMovedOn,
  GIVE_UP,
  HELP,
  HINT,
  inputEnded,
  type Session,
} from "../../../platform/session.ts";
import { t } from "../../../platform/translator.ts";
import type { Input } from "../../../ui/input.ts";
import { bracketed, type Palette } from "../../../ui/palette.ts";
import { print } from "../../../ui/print.ts";
import { type Key, nameOf, type Size, takeTerminal } from "../../../ui/terminal.ts";
import { wrap } from "../../../ui/text.ts";
import { firstChoices } from "../between-games.ts";
import { instructionLines } from "../instructions.ts";
import { showEnding } from "./ending.ts";
import {
  type Display,
  drawGame,
  type KeyHelp,
  keyHelpLines,
  type Page,
  scrollOf,
  showPage,
  textWidth,
} from "./frame.ts";
import { showMenu } from "./menu.ts";

const MESSAGE_LINES = 3;

/** What a game in progress shows besides the controller's state. It lasts until the next guess. */
interface PlayState {
  messages: string[];
  /** What is still worth saying if the game is over. */
  notices: string[];
  /** Asked until the next key. */
  question?: string | undefined;
  /** Hangman's whole word, while it is being typed. */
  whole?: string | undefined;
  turned: number;
  scrolled: number;
}

const legend = () =>
  (["G", "Y", "B"] as Mark[])
    .map((mark) =>
      terminalScreenText(t).legend({
        mark,
        shape: bracketed("a", mark).trim(),
        meaning: markName(t, mark),
      }),
    )
    .join("  |  ");

function drawPlay(state: PlayState, { session, palette }: Display, size: Size): string[] {
  const { notes, draft, refusal, hint: heard, race } = session.controller.state;
  const { guessesWords } = kindOf(session.game().rules);
  const lines = (line: string) => wrap(printable(line), textWidth(size));
  const hint =
    heard &&
    (heard.failure
      ? describeSearchFailure(t, heard.failure)
      : describeHint(t, heard).join(" ") || terminalScreenText(t).thinking());
  const told = [
    ...(hint ? [hint] : [...state.messages, ...state.notices]),
    ...notes.map((note) => describeNote(t, note)),
    ...(race ? [describeRace(t, race)] : []),
  ].flatMap(lines);
  const said = hint && told.length > MESSAGE_LINES ? lines(hint) : told;
  if (!palette.rich && guessesWords && said.length < MESSAGE_LINES) said.push(...lines(legend()));
  const whole =
    state.whole === undefined ? undefined : terminalScreenText(t).wholeWord({ typed: state.whole });
  const alert = state.question ?? whole ?? (refusal && describeRefusal(t, refusal));
  const message = alert
    ? lines(alert).map((line) => palette.inverse(palette.bold(` ${line} `)))
    : said;
  // The same height whatever is said, so that the boards keep their size.
  const height = Math.max(size.rows < 20 ? 1 : MESSAGE_LINES, said.length, message.length);
  const area = Array.from({ length: height }, (_, i) => message[i] ?? "");
  const keyHelp: KeyHelp[] = [
    [
      terminalScreenText(t).key.enter(),
      guessesWords || whole
        ? terminalScreenText(t).does.guess()
        : terminalScreenText(t).does.whole(),
    ],
    [HINT, terminalScreenText(t).does.hint()],
    ...(session.game().offersClue ? [[CLUE, terminalScreenText(t).does.clue()] as const] : []),
    [GIVE_UP, terminalScreenText(t).does.giveUp()],
    [HELP, terminalScreenText(t).does.help()],
    ["Ctrl-C", terminalScreenText(t).does.leave()],
  ];
  const entersWords = guessesWords || "whole" in session.game().rules;
  const panel = ["", ...area, ...keyHelpLines(keyHelp.slice(entersWords ? 0 : 1), size, palette)];
  return drawGame(
    session.game(),
    Object.assign(state, { typed: draft }),
    panel,
    size,
    palette,
    race,
  );
}

/** The rules of the game in play, and its keys. */
function helpPage({ rules, offersClue }: PlayerGame, { palette }: Display): Page {
  const typing: KeyHelp[] = [
    [terminalScreenText(t).key.backspace(), terminalScreenText(t).help.erase()],
    [terminalScreenText(t).key.escape(), terminalScreenText(t).help.clear()],
    [terminalScreenText(t).key.space(), terminalScreenText(t).help.blank()],
    ["↑↓", terminalScreenText(t).help.scroll()],
  ];
  const keys: KeyHelp[] = [
    ...(kindOf(rules).guessesWords ? typing : []),
    ...("whole" in rules
      ? [[terminalScreenText(t).key.enter(), terminalScreenText(t).help.whole()] as const]
      : []),
    [HINT, terminalScreenText(t).help.hint()],
    ...(offersClue ? [[CLUE, terminalScreenText(t).help.clue()] as const] : []),
    [GIVE_UP, terminalScreenText(t).does.giveUp()],
    ["Ctrl-C", terminalScreenText(t).help.leave()],
  ];
  const lines = (width: number) => [
    ...wrap(goalOf(t, rules), width),
    ...instructionLines(rules, palette, width, true),
    "",
    ...keys.map(([key, does]) => palette.bold(key.padEnd(11)) + does),
  ];
  return { title: terminalScreenText(t).help.title(), lines };
}

const TURN_MILLISECONDS = 180;
const LONGEST_PHRASE = 60;
export const CLEARS_ROW = ["ctrl-u", "ctrl-w", "alt-backspace", "escape"];

const stateWith = (messages: string[], notices: string[]): PlayState => ({
  messages,
  notices,
  turned: Infinity,
  scrolled: 0,
});

async function turnOver(state: PlayState, length: number, { terminal }: Display): Promise<void> {
  for (state.turned = 1; state.turned < length; state.turned++) {
    terminal.draw();
    await new Promise((resolve) => setTimeout(resolve, TURN_MILLISECONDS / length));
  }
  terminal.draw();
}

/** Hangman plays a letter as it is pressed, so Enter both begins and ends a whole word. */
export async function spellWhole(
  { name, text: typed }: Key,
  state: Pick<PlayState, "whole">,
  { controller }: Pick<Session, "controller">,
) {
  const { whole } = state;
  if (name === "enter") {
    state.whole = whole === undefined ? "" : undefined;
    if (whole?.trim()) await controller.guess(whole);
  } else if (CLEARS_ROW.includes(name)) state.whole = undefined;
  else if (name === "backspace" || name === "delete") state.whole = whole?.slice(0, -1);
  else state.whole = `${whole}${typed ?? ""}`.slice(0, LONGEST_PHRASE);
}

async function press(key: Key, state: PlayState, display: Display): Promise<void> {
  const { session } = display;
  const { controller } = session;
  const { question, scrolled } = state;
  const scroll = scrollOf(key, 5);
  state.question = undefined;
  state.scrolled = scroll ? Math.max(0, scrolled - scroll) : 0;
  if (question) return ["y", GIVE_UP].includes(nameOf(key)) ? controller.giveUp() : undefined;
  if (key.name === "ctrl-d") throw inputEnded(session.canResume());
  const beginsWhole = key.name === "enter" && "whole" in session.game().rules;
  if (beginsWhole || state.whole !== undefined) return spellWhole(key, state, session);
  if (key.text === CLUE && session.game().offersClue) return controller.clue();
  if (key.name === "enter") return controller.enter();
  if (key.name === "backspace" || key.name === "delete") return controller.erase();
  if (CLEARS_ROW.includes(key.name)) return controller.clear();
  if (key.text === HELP || key.name === "f1")
    return showPage(helpPage(session.game(), display), display);
  // Typing goes on while the coach thinks.
  if (key.text === HINT) void controller.hint();
  else if (key.text === GIVE_UP) state.question = terminalScreenText(t).confirmGivingUp();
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
  let state = stateWith(!begun && hasRoom ? [goalOf(t, rules)] : [], notices);
  let turning = Promise.resolve();
  /** A failed save is reported before the move that it came with is shown. */
  const unsaid: string[] = [];

  const stop = session.controller.subscribe((event?: GameEvent) => {
    const { view } = session.game();
    if (event?.kind === "unsaved") unsaid.push(t.terminal.unsaved({ why: t.say(event.why) }));
    if (event?.kind === "moved-on") state = stateWith([], [describeMovedOn(event)]);
    if (event?.kind === "gave-up") state = stateWith([], unsaid.splice(0));
    if (event?.kind === "guessed") {
      state = stateWith(describeReply(t, view), unsaid.splice(0));
      if (palette.colour) turning = turnOver(state, view.guesses.at(-1)?.length ?? 0, display);
    }
    terminal.draw();
  });
  terminal.show((size) => drawPlay(state, display, size));
  while (!session.game().finished) {
    await press(await terminal.key(), state, display);
    terminal.show((size) => drawPlay(state, display, size));
  }
  stop();
  await turning;
  return state.notices;
}

/** Takes the whole screen until the player has had enough, beginning with the `menu` if given. */
export async function playOnScreen(
  session: Session,
  input: Input,
  palette: Palette,
  menuFrom?: GameRequest,
) {
  const menu = menuFrom && (await firstChoices(session, menuFrom));
  const scrollback: string[] = [];
  const terminal = takeTerminal(input.takeUnread(), () => {
    if (session.canResume() && !session.game().finished)
      scrollback.push(terminalScreenText(t).saved());
    if (scrollback.length > 0) print(...scrollback);
  });
  const display = { terminal, session, palette, scrollback };
  try {
    let goesOn = !menu || (await showMenu(menu, display));
    while (goesOn) {
      const notices = await playGame(display);
      goesOn = await showEnding(display, notices);
    }
  } finally {
    terminal.close();
  }
}
