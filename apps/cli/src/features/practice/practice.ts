import { declarationOf, languageIn, RULE_OPTION_NAMES } from "@wordie/core/rules";
import type { InsightsPlatform } from "@wordie/play/insights";
import { drillAgain, HABITS, openRound, tallyAt } from "@wordie/play/practice";
import { wrongUsage } from "../../platform/errors.ts";
import { savedPreferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { typedName } from "../../ui/arguments.ts";
import type { ReviewFlags } from "../../ui/flags.ts";
import { openInput } from "../../ui/input.ts";
import { paletteFor } from "../../ui/palette.ts";
import { warnOfProblems } from "../../ui/problems.ts";
import { type Show, withProgress } from "../../ui/progress.ts";
import { failAsCommand, openInsightsPlatform } from "../insights/platform.ts";
import { chooseGame } from "../review/review.ts";
import { jsonTutor, plainTutor, playDrill, type Tutor } from "./drills.ts";

interface PracticeFlags extends ReviewFlags {
  theme?: string;
  more?: boolean;
  turn?: string;
}

async function playRound(platform: InsightsPlatform, flags: PracticeFlags, tutor: Tutor) {
  const { theme, more } = flags;
  const language = flags.language ?? (flags.json ? undefined : savedPreferences().language);
  let show: Show | undefined;
  const round = await openRound(t, platform, {
    theme: theme === undefined ? theme : typedName(theme, HABITS, t.terminalPractice.badTheme),
    more,
    language: language === undefined ? language : { language: languageIn({ language }) },
    onProgress: (done, total) => show?.(() => t.insights.grading({ done, total })),
  });
  warnOfProblems(round.problems);
  for (let number = round.before + 1; ; number++) {
    const drill = await withProgress((line) => {
      show = line;
      return round.next();
    });
    if (!drill || !(await playDrill(drill, { number, size: round.size }, tutor))) break;
  }
  tutor.end(await tallyAt(platform));
}

async function practise(guesses: string[], flags: PracticeFlags, tutor: Tutor): Promise<void> {
  const platform = openInsightsPlatform();
  if (flags.turn === undefined) {
    // Only these rules describe a game played elsewhere: Hangman's `theme` is not this command's.
    const rules = RULE_OPTION_NAMES.filter(
      (name) => name !== "language" && declarationOf(name).elsewhere,
    );
    const naming = ["id", "word", "odds", ...rules] as const;
    const namesGame = guesses.length > 0 || naming.some((name) => flags[name] !== undefined);
    if (namesGame) throw wrongUsage(t.terminalPractice.needsTurn());
    return playRound(platform, flags, tutor);
  }
  if (flags.theme !== undefined || flags.more) throw wrongUsage(t.terminalPractice.turnAlone());
  const subject = await chooseGame(guesses, flags);
  if (!subject) return;
  await playDrill(await drillAgain(t, platform, subject, flags.turn), undefined, tutor);
  if (flags.json) tutor.end(await tallyAt(platform));
}

export async function runPractice(guesses: string[], flags: PracticeFlags): Promise<void> {
  const input = openInput();
  const tutor = flags.json ? jsonTutor(input) : plainTutor(input, paletteFor(flags));
  await practise(guesses, flags, tutor).catch(failAsCommand).finally(input.close);
}
