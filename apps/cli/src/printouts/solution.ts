import type { Choice, Puzzle, Solution } from "@wordie/core/coach";
import { describeChoice, describeSolution, terminalReportsText as reports } from "@wordie/messages";
import type { Palette } from "../output/palette.ts";
import { flow } from "../output/wrap.ts";
import { paragraph, reportWidth } from "./layout.ts";

const LINES_OF_WORDS = 6;

function wordLines({ words, past }: Solution, width: number): string[] {
  const wasAnswer = new Set(past);
  const size = (words[0]?.length ?? 0) + 1;
  const most = LINES_OF_WORDS * Math.max(1, Math.floor((width - 1) / (size + 1)));
  const shown = words.slice(0, most);
  const cells = shown.map((word) => word + (wasAnswer.has(word) ? "*" : " "));
  const notes = [
    shown.some((word) => wasAnswer.has(word)) && reports.solve.past(),
    words.length > most && reports.solve.more({ count: words.length - most }),
  ].filter(Boolean);
  return [
    ...flow(cells, width - 2).map((line) => `  ${line}`.trimEnd()),
    ...(notes.length > 0 ? paragraph(notes.join(" "), width, "  ") : []),
  ];
}

function guessLines(solution: Solution, valued: boolean, palette: Palette, width: number) {
  const { candidates, words, proven, others } = solution;
  const lines = (choice: Choice) => {
    const could = candidates > 1 && words.includes(choice.guess);
    const name = choice.guess.toUpperCase();
    const indent = " ".repeat(name.length + 4);
    const [first = "", ...rest] = paragraph(
      reports.solve.choice({ outcome: describeChoice(choice, candidates), could }),
      width,
      indent,
    );
    return [`  ${palette.bold(name)}  ${first.trimStart()}`, ...rest];
  };
  const doubtful = proven && others.some((other) => !other.proven);
  return [
    (valued ? reports.solve.valued : reports.solve.best)({ proven }),
    ...lines(solution),
    ...(others.length > 0 ? [reports.solve.others({ doubtful }), ...others.flatMap(lines)] : []),
    ...(proven ? [] : paragraph(reports.solve.unproven(), width).map(palette.dim)),
  ];
}

/** The rows as they were read, the words that fit, and last, where the eye is, the guesses. */
export function solutionLines(
  { rows }: Puzzle,
  solution: Solution,
  valued: boolean,
  palette: Palette,
): string[] {
  const width = reportWidth();
  const { over, wins } = solution;
  const sections = [
    rows.map(palette.row),
    [
      ...paragraph(describeSolution(solution), width),
      ...(over && wins > 0 ? [] : wordLines(solution, width)),
    ],
    over ? [] : guessLines(solution, valued, palette, width),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}
