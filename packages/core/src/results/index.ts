export {
  agrees,
  type CountedResult,
  countedResults,
  countedTotals,
  dayOfWordle,
  gameOfResult,
  holdsTotals,
  type ImportRecord,
  isSameKind,
  type Result,
  resultOf,
  resultOfGame,
  type Totals,
  totalsOf,
  wordleRules,
} from "./result.ts";
export { type ResultStats, resultStatsOf } from "./statistics.ts";
