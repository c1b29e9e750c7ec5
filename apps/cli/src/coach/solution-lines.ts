import type { Choice, Puzzle, Solution } from "@wordie/core/coach";
import { describeChoice, describeProof, describeSolution, plural } from "@wordie/core/wording";
import type { SolveFlags } from "../flags.ts";
import { type Palette, paletteFor } from "../palette.ts";
import { paragraph, reportWidth } from "../report.ts";
import { flow } from "../wrap.ts";

const LINES_OF_WORDS = 6;

function wordLines({ words, past }: Solution, width: number): string[] {
  const wasAnswer = new Set(past);
  const size = (words[0]?.length ?? 0) + 1;
  const most = LINES_OF_WORDS * Math.max(1, Math.floor((width - 1) / (size + 1)));
  const shown = words.slice(0, most);
  const cells = shown.map((word) => word + (wasAnswer.has(word) ? "*" : " "));
  const notes = [
    shown.some((word) => wasAnswer.has(word)) && "* was a past Wordle answer.",
    words.length > most && `Add --json to see the other ${plural(words.length - most, "word")}.`,
  ].filter(Boolean);
  return [
    ...flow(cells, width - 2).map((line) => `  ${line}`.trimEnd()),
    ...(notes.length > 0 ? paragraph(notes.join(" "), width, "  ") : []),
  ];
}

function guessLines(solution: Solution, valued: boolean, palette: Palette, width: number) {
  const { candidates, words, proven, others } = solution;
  const lines = (choice: Choice) => {
    const could = candidates > 1 && words.includes(choice.guess) ? "; could be the word" : "";
    const name = choice.guess.toUpperCase();
    const indent = " ".repeat(name.length + 4);
    const [first = "", ...rest] = paragraph(
      describeChoice(choice, candidates) + could,
      width,
      indent,
    );
    return [`  ${palette.bold(name)}  ${first.trimStart()}`, ...rest];
  };
  const heading = `The ${describeProof(proven)} ${valued ? "plan that starts with your " : ""}guess:`;
  const doubt = proven && others.some((other) => !other.proven) ? " (best plans found)" : "";
  const unproven = "Give it longer with --time SECONDS, or --time 0 to go on until it is proven.";
  return [
    heading,
    ...lines(solution),
    ...(others.length > 0 ? [`Other good guesses${doubt}:`, ...others.flatMap(lines)] : []),
    ...(proven ? [] : paragraph(unproven, width).map(palette.dim)),
  ];
}

/** The rows as they were read, the words that fit, and last, where the eye is, the guesses. */
export function solutionLines({ rows }: Puzzle, solution: Solution, flags: SolveFlags): string[] {
  const [palette, width] = [paletteFor(flags), reportWidth()];
  const { over, wins } = solution;
  const sections = [
    rows.map(palette.row),
    [
      ...paragraph(describeSolution(solution), width),
      ...(over && wins > 0 ? [] : wordLines(solution, width)),
    ],
    over ? [] : guessLines(solution, flags.first !== undefined, palette, width),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}
