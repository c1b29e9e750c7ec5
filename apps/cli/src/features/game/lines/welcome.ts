import { type GameName, LIMITS, type Rules, type Setup } from "@wordie/core";
import { kindOf, languageCodeOf } from "@wordie/core/rules";
import { goalOf, titleOf } from "@wordie/messages";
import { dailyProgress } from "@wordie/play/stats";
import { inputEnded, type Session, today } from "../../../platform/session.ts";
import { t } from "../../../platform/translator.ts";
import { type Input, NO, YES } from "../../../ui/input.ts";
import type { Palette } from "../../../ui/palette.ts";
import { lineWidth, print } from "../../../ui/print.ts";

/** A key that takes a returning player elsewhere. The menu's opens no game. */
interface Shortcut {
  key: string;
  does: string;
  open?(): Promise<void>;
}

export async function printInstructions(rules: Rules, palette: Palette, tiles: boolean) {
  // Measuring text loads Unicode's tables, which would delay the first prompt by a tenth.
  const { instructionLines } = await import("../instructions.ts");
  const keys = kindOf(rules).guessesWords
    ? t.terminal.welcome.howToType()
    : t.terminal.lines.keys();
  print("", ...instructionLines(rules, palette, lineWidth(), tiles), keys, "");
}

/** An unfinished game of any kind is offered unless one was `named`. */
export async function shortcutsFor(
  { archive, controller }: Session,
  rules: Rules,
  named?: GameName,
): Promise<Shortcut[]> {
  const [{ game }, language] = [rules, languageCodeOf(rules)];
  const unfinished = await archive.latest("unfinished", named);
  const { today: status = "playing" } = await dailyProgress(archive, game, today(), language);
  const daily = () => controller.open({ game, options: { daily: true, language } });
  return [
    unfinished && {
      key: "r",
      does: t.terminal.welcome.resume({ title: titleOf(t, unfinished) }),
      open: () => controller.resume(unfinished.id),
    },
    status === "playing" && { key: "d", does: t.terminal.welcome.daily(), open: daily },
    { key: "m", does: t.terminal.welcome.menu() },
  ].flatMap((shortcut) => shortcut || []);
}

interface Question {
  prompt: string;
  /** What Enter alone means. */
  usual: boolean;
  /** Keys that need no Enter. */
  keys?: readonly string[];
}

/** Yes, no or one of the keys; or nothing, if the player went straight to a guess. */
async function confirm({ prompt, usual, keys = [] }: Question, input: Input) {
  for (;;) {
    const answer = await (keys.length > 0 ? input.askKey(prompt, keys) : input.ask(prompt));
    if (answer === undefined) throw inputEnded();
    if (answer === "") return usual;
    if (YES.test(answer) || NO.test(answer)) return YES.test(answer);
    if (keys.includes(answer.toLowerCase())) return answer.toLowerCase();
    // The game says what is wrong with a word. Anything shorter is likelier a slip.
    const isGuess = answer.length >= LIMITS.length.min;
    if (isGuess || !input.isTerminal) return void input.putBack(answer);
    print(t.terminal.welcome.yesOrNo());
  }
}

interface Welcome {
  setup: Setup;
  /** Whether the player has played before, and is at a terminal. */
  isBack: boolean;
  shortcuts: Shortcut[];
  /** Whether the game will be drawn in tiles. */
  tiles: boolean;
}

/** A returning player's one prompt. */
function choiceOf(shortcuts: readonly Shortcut[], palette: Palette): Question {
  const all = [...shortcuts, { key: "y", does: t.terminal.welcome.rules() }];
  const offers = all.map(({ key, does }) => `  ${palette.bold(key.toUpperCase())}  ${does}`);
  const prompt = ["", ...offers, "", t.terminal.welcome.back()].join("\n");
  return { prompt, usual: false, keys: all.map(({ key }) => key) };
}

/** Greets the player and offers the instructions. Gives whether they are ready, or their shortcut. */
export async function welcome(
  { setup, isBack, shortcuts, tiles }: Welcome,
  input: Input,
  palette: Palette,
) {
  const text = t.terminal.welcome;
  print(palette.bold(text.greeting({ title: titleOf(t, setup) })), goalOf(t, setup.rules));
  const first = isBack
    ? choiceOf(shortcuts, palette)
    : { prompt: text.instructions(), usual: false };
  const wanted = await confirm(first, input);
  if (typeof wanted !== "boolean" || (isBack && !wanted))
    return shortcuts.find(({ key }) => key === wanted) ?? true;
  if (wanted) await printInstructions(setup.rules, palette, tiles);
  if ((await confirm({ prompt: text.ready(), usual: true }, input)) !== false) return true;
  print(text.goodbye());
  return false;
}
