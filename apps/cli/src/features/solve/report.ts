import {
  type Analysis,
  type Puzzle,
  type Recommendation,
  type SolvedBoard,
  type Suggestion,
  shownChances,
  solutionOf,
} from "@wordie/core/coach";
import {
  coachText,
  describeBoard,
  describeKnowledge,
  describeOptimum,
  describePlan,
  describeProbe,
  describeRole,
  describeSolution,
  describeUnplanned,
  describeWithheld,
  labelOf,
  percent,
} from "@wordie/messages";
import { terminalReportsText } from "@wordie/messages/terminal";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { flow, paragraph, reportWidth } from "../../ui/text.ts";
import { choiceJson } from "../openers/report.ts";

const LINES_OF_WORDS = 6;
const RARER_NAMED = 12;
const INDENT = "  ";

function wordLines(board: SolvedBoard, lines: number, width: number): string[] {
  const { words, past, rarer } = board;
  const chances = shownChances(board);
  const wasAnswer = new Set(past);
  const cellOf = (word: string, i: number) => {
    const chance = chances?.[i] ?? 0;
    const share = chances ? ` ${chance < 0.01 ? "<1%" : percent(t, chance)}`.padEnd(5) : "";
    return word + (wasAnswer.has(word) ? "*" : " ") + share;
  };
  const most =
    lines * Math.max(1, Math.floor((width - 1) / (cellOf(words[0] ?? "", 0).length + 1)));
  const shown = words.slice(0, most);
  const notes = [
    shown.some((word) => wasAnswer.has(word)) && terminalReportsText(t).solve.past(),
    words.length > most && terminalReportsText(t).solve.more({ count: words.length - most }),
  ].filter(Boolean);
  const named = rarer.slice(0, RARER_NAMED).join(" ") + (rarer.length > RARER_NAMED ? " ..." : "");
  const withheld = describeWithheld(t, board);
  const paragraphs = [
    notes.join(" "),
    rarer.length > 0 && `${coachText(t).rarer({ count: rarer.length })} ${named}`,
    withheld && `${withheld} ${terminalReportsText(t).solve.allWords()}`,
    describeUnplanned(t, board),
  ];
  return [
    ...flow(shown.map(cellOf), width - INDENT.length).map((line) => (INDENT + line).trimEnd()),
    ...paragraphs.flatMap((text) => (text ? paragraph(text, width, INDENT) : [])),
  ];
}

function guessLines(
  solved: Analysis,
  recommendation: Recommendation,
  valued: boolean,
  palette: Palette,
) {
  const { advice, winner, others, proof } = recommendation;
  const width = reportWidth();
  const lines = (suggestion: Suggestion) => {
    const name = suggestion.guess.toUpperCase();
    const outcome = describePlan(t, suggestion, solved);
    const isProbe = suggestion === advice && advice.chance === 0;
    const role = isProbe ? describeProbe(t, advice) : describeRole(t, suggestion);
    const text = outcome ? terminalReportsText(t).solve.choice({ outcome, role }) : role;
    const [first = "", ...rest] = paragraph(text, width, " ".repeat(name.length + 4));
    return [`  ${palette.bold(name)}  ${first.trimStart()}`, ...rest];
  };
  const prose = (text: string | false | undefined) => (text ? paragraph(text, width) : []);
  const doubtful = proof !== "found" && others.some(({ plan }) => !plan?.proven);
  return [
    valued
      ? terminalReportsText(t).solve.valued({ proven: proof !== "found" })
      : terminalReportsText(t).solve.best({ proof: labelOf(recommendation, solved) }),
    ...lines(advice),
    ...(winner ? [terminalReportsText(t).solve.winner(), ...lines(winner)] : []),
    ...(others.length > 0
      ? [terminalReportsText(t).solve.others({ doubtful }), ...others.flatMap(lines)]
      : []),
    ...prose(describeOptimum(t, recommendation)),
    ...prose(
      proof === "found" && advice.plan !== null && terminalReportsText(t).solve.unproven(),
    ).map(palette.dim),
  ];
}

/** The rows as they were read, the words that fit, and last, where the eye is, the guesses. */
export function solutionLines(
  puzzles: readonly Puzzle[],
  solved: Analysis,
  valued: boolean,
  palette: Palette,
): string[] {
  const width = reportWidth();
  const { boards, recommendation, knowledge } = solved;
  const several = boards.length > 1;
  const sections = boards.flatMap((board, i) => {
    const rows = puzzles[i]?.rows.map(palette.row) ?? [];
    const says = paragraph(several ? describeBoard(t, board) : describeSolution(t, solved), width);
    const words = board.solved ? [] : wordLines(board, several ? 2 : LINES_OF_WORDS, width);
    if (!several) return [rows, [...says, ...words]];
    return [
      [
        palette.bold(terminalReportsText(t).solve.board({ number: i + 1 })),
        ...rows,
        ...says,
        ...words,
      ],
    ];
  });
  if (recommendation && knowledge) {
    sections.at(-1)?.push(...paragraph(describeKnowledge(t, knowledge), width, INDENT));
  }
  if (recommendation) sections.push(guessLines(solved, recommendation, valued, palette));
  else if (several) sections.push(paragraph(describeSolution(t, solved), width));
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

function boardJson(board: SolvedBoard): object {
  const { words, past, rarer, widened, chances, unplanned, withheldLeads = false } = board;
  return {
    candidates: words.length,
    widened,
    words,
    past,
    rarer,
    ...(chances && { chances, unplanned, withheldLeads }),
  };
}

/** Several boards are only estimated, so they have no figures. */
export function solutionJson(solved: Analysis, first: string | undefined): object {
  const { boards, recommendation } = solved;
  if (boards.length === 1) {
    const solution = solutionOf(solved, first);
    const { over, advice } = solution;
    const others = solution.others.map(choiceJson);
    return {
      ...choiceJson(solution),
      over,
      ...boardJson(boards[0] as SolvedBoard),
      advice,
      others,
    };
  }
  const others = [recommendation?.winner ?? [], recommendation?.others ?? []].flat();
  return {
    guess: recommendation?.best?.guess ?? recommendation?.advice.guess ?? null,
    proven: false,
    over: recommendation === null,
    boards: boards.map((board) => ({ ...boardJson(board), solved: board.solved })),
    advice: recommendation?.advice.guess ?? null,
    others: others.map(({ guess }) => ({ guess })),
  };
}
