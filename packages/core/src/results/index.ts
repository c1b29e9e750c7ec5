export {
  agrees,
  type CountedResult,
  countedResults,
  countedTotals,
  holdsTotals,
  isSameKind,
} from "./counted.ts";
export {
  dayOfWordle,
  gameOfResult,
  type ImportRecord,
  type Result,
  resultOf,
  resultOfGame,
  type Totals,
  totalsOf,
  wordleRules,
} from "./result.ts";
export { type Standing, standingOf } from "./standing.ts";
