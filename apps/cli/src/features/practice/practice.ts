import { HABITS } from "@wordie/core/coach";
import { declarationOf, languageIn, RULE_OPTION_NAMES } from "@wordie/core/rules";
import {
  describeFitting,
  describeOrigin,
  describePosition,
  describeProblems,
  describeTally,
  insightsText,
  practiceText,
  speakKnowledge,
} from "@wordie/messages";
import { terminalPracticeText } from "@wordie/messages/terminal";
import type { InsightsPlatform } from "@wordie/play/insights";
import {
  type Drill,
  drillAgain,
  type Judged,
  openRound,
  type PracticeTally,
  tallyAt,
} from "@wordie/play/practice";
import { warn, warnOfProblems, wrongUsage } from "../../platform/errors.ts";
import { GIVE_UP, HINT } from "../../platform/session.ts";
import { savedPreferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { type ReviewFlags, typedName } from "../../ui/command-line.ts";
import { type Input, openInput } from "../../ui/input.ts";
import { type Palette, paletteFor } from "../../ui/palette.ts";
import { print, printJson, type ShowProgress, withProgress } from "../../ui/print.ts";
import { paragraph, reportWidth } from "../../ui/text.ts";
import { failAsCommand, openInsightsPlatform } from "../insights/insights.ts";
import { splitLines } from "../review/report.ts";
import { chooseGame } from "../review/review.ts";

/** A drill's place in its round. One that is tried on its own has none. */
type Place = { number: number; size: number } | undefined;

/** How a round is told: to a person, or to a program. */
interface DrillDialogue {
  pose(drill: Drill, place: Place): void;
  ask(): Promise<string | undefined>;
  name(words: Drill["words"]): void;
  refuse(guess: string, refusal: { reason: string; message: string }): void;
  judge(judged: Judged): void;
  end(tally: PracticeTally): void;
}

function plainDialogue(input: Input, palette: Palette): DrillDialogue {
  const width = reportWidth();
  const say = (line: string) => paragraph(line, width);
  let hasKeys = false;
  return {
    pose(drill, place) {
      if (!hasKeys) print(...say(terminalPracticeText(t).keys()).map(palette.dim), "");
      hasKeys = true;
      print(
        palette.bold(place ? practiceText(t).number(place) : practiceText(t).again()),
        ...say(describeOrigin(t, drill.origin)),
        ...(drill.view.boards[0]?.rows.map(palette.row) ?? []),
        ...say(speakKnowledge(t, { ...drill.view, turnsLeft: null })).map(palette.dim),
        ...say(describePosition(t, drill)),
      );
    },
    ask: () => input.ask(terminalPracticeText(t).prompt()),
    name: (words) => print(...say(describeFitting(t, words))),
    refuse: (_guess, { message }) => print(...say(`${message}.`)),
    judge({ passed, turn, why, returnsIn }) {
      const verdict = { passed, guess: turn.guess.toUpperCase(), grade: turn.grade };
      print(
        ...say(practiceText(t).verdict(verdict)).map(palette.bold),
        ...say(why),
        ...splitLines(turn, palette, width),
        ...say(practiceText(t).returns({ days: returnsIn ?? 0 })).map(palette.dim),
        "",
      );
    },
    end: (tally) => print(...say(describeTally(t, tally)), ...say(terminalPracticeText(t).more())),
  };
}

/** One guess per line in, one object per line out. */
function jsonDialogue(input: Input): DrillDialogue {
  return {
    pose({ origin, from, view, fits }, place) {
      const { rule, length, hard, strict, language } = view.rules;
      printJson({
        event: "drill",
        number: place?.number ?? 1,
        of: place?.size ?? 1,
        origin: origin.kind,
        theme: origin.kind === "theme" ? origin.theme : null,
        from,
        ...{ rule, length, hard, strict, language: language?.code ?? "en" },
        rows: view.boards[0]?.rows,
        turnsLeft: view.turnsLeft,
        candidates: fits,
      });
    },
    ask: input.line,
    name: (words) => printJson({ event: "words", words }),
    refuse: (guess, { reason, message }) => printJson({ event: "refused", guess, reason, message }),
    judge({ passed, turn: { guess, grade, advice }, why, due }) {
      printJson({ event: "verdict", guess, passed, grade, advice, why, due });
    },
    end: (tally) => printJson({ event: "end", ...tally }),
  };
}

/** Asks until the drill is answered or skipped. False if the input has ended. */
async function playDrill(drill: Drill, place: Place, dialogue: DrillDialogue): Promise<boolean> {
  dialogue.pose(drill, place);
  for (;;) {
    const line = await dialogue.ask();
    if (line === undefined || line === GIVE_UP) return line === GIVE_UP;
    if (line === HINT) dialogue.name(drill.words);
    if (line === HINT || line === "") continue;
    const answer = await drill.answer(line);
    if (answer.kind === "refused") dialogue.refuse(line, answer);
    else {
      dialogue.judge(answer);
      if (answer.unsaved) warn(practiceText(t).unsaved({ why: t.say(answer.unsaved) }));
      return true;
    }
  }
}

interface PracticeFlags extends ReviewFlags {
  theme?: string;
  more?: boolean;
  turn?: string;
}

async function playRound(
  platform: InsightsPlatform,
  flags: PracticeFlags,
  dialogue: DrillDialogue,
) {
  const { theme, more } = flags;
  const language = flags.language ?? (flags.json ? undefined : savedPreferences().language);
  let show: ShowProgress | undefined;
  const round = await openRound(t, platform, {
    theme: theme === undefined ? theme : typedName(theme, HABITS, terminalPracticeText(t).badTheme),
    more,
    language: language === undefined ? language : { language: languageIn({ language }) },
    onProgress: (done, total) => show?.(() => insightsText(t).grading({ done, total })),
  });
  warnOfProblems(describeProblems(t, round.problems));
  for (let number = round.before + 1; ; number++) {
    const drill = await withProgress((line) => {
      show = line;
      return round.next();
    });
    if (!drill || !(await playDrill(drill, { number, size: round.size }, dialogue))) break;
  }
  dialogue.end(await tallyAt(platform));
}

async function practise(
  guesses: string[],
  flags: PracticeFlags,
  dialogue: DrillDialogue,
): Promise<void> {
  const platform = openInsightsPlatform();
  if (flags.turn === undefined) {
    // Only these rules describe a game played elsewhere: Hangman's `theme` is not this command's.
    const rules = RULE_OPTION_NAMES.filter(
      (name) => name !== "language" && declarationOf(name).elsewhere,
    );
    const naming = ["id", "word", "odds", ...rules] as const;
    const namesGame = guesses.length > 0 || naming.some((name) => flags[name] !== undefined);
    if (namesGame) throw wrongUsage(terminalPracticeText(t).needsTurn());
    return playRound(platform, flags, dialogue);
  }
  if (flags.theme !== undefined || flags.more)
    throw wrongUsage(terminalPracticeText(t).turnAlone());
  const chosen = await chooseGame(guesses, flags);
  if (!chosen) return;
  await playDrill(await drillAgain(t, platform, chosen, flags.turn), undefined, dialogue);
  if (flags.json) dialogue.end(await tallyAt(platform));
}

export async function runPractice(guesses: string[], flags: PracticeFlags): Promise<void> {
  const input = openInput();
  const dialogue = flags.json ? jsonDialogue(input) : plainDialogue(input, paletteFor(flags));
  await practise(guesses, flags, dialogue).catch(failAsCommand).finally(input.close);
}
