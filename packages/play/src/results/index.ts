export {
  canKeep,
  dayOf,
  type Keeping,
  keepParsedGame,
  keepReviewed,
  keepShared,
} from "./keep-game.ts";
export {
  forgetResults,
  importsIn,
  type ResultFigures,
  resultFiguresIn,
  reviewInputOfResult,
} from "./stored.ts";
