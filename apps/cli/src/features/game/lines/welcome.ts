import type { GameName, Rules, Setup } from "@wordie/core";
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

/** None for a newcomer. An unfinished game of any kind is offered unless one was `named`. */
export async function shortcutsFor(
  { archive, controller }: Session,
  rules: Rules,
  named?: GameName,
): Promise<Shortcut[]> {
  const [{ game }, language] = [rules, languageCodeOf(rules)];
  const unfinished = await archive.latest("unfinished", named);
  if (!unfinished && (await archive.catalog()).summaries.length === 0) return [];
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

/** Nothing if piped input skips the question and goes straight to a guess. */
async function confirm(input: Input, question: string, usual: boolean, shortcuts: Shortcut[] = []) {
  const keys = shortcuts.map(({ key }) => key);
  for (;;) {
    const answer = await (keys.length > 0 ? input.askKey(question, keys) : input.ask(question));
    if (answer === undefined) throw inputEnded();
    if (answer === "") return usual;
    if (keys.includes(answer)) return shortcuts[keys.indexOf(answer)];
    if (YES.test(answer) || NO.test(answer)) return YES.test(answer);
    if (!input.isTerminal) return void input.putBack(answer);
    print(t.terminal.welcome.yesOrNo());
  }
}

interface Welcome {
  setup: Setup;
  shortcuts: Shortcut[];
  /** Whether the game will be drawn in tiles. */
  tiles: boolean;
}

/** Greets the player and offers the instructions. Gives whether they are ready, or their shortcut. */
export async function welcome(
  { setup, shortcuts, tiles }: Welcome,
  input: Input,
  palette: Palette,
) {
  const isBack = shortcuts.length > 0;
  print(
    palette.bold(t.terminal.welcome.greeting({ title: titleOf(t, setup) })),
    goalOf(t, setup.rules),
  );
  const offers = shortcuts.map(({ key, does }) => `  ${palette.bold(key.toUpperCase())}  ${does}`);
  if (isBack) print("", t.terminal.welcome.back(), ...offers, "");
  const wanted = await confirm(input, t.terminal.welcome.instructions(), false, shortcuts);
  if (typeof wanted !== "boolean" || (isBack && !wanted)) return wanted || true;
  if (wanted) await printInstructions(setup.rules, palette, tiles);
  if ((await confirm(input, t.terminal.welcome.ready(), true)) !== false) return true;
  print(t.terminal.welcome.goodbye());
  return false;
}
