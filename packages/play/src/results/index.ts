export { canKeep, dayOf, type Keeping, keepParsedGame, keepReviewed, keepShared } from "./keep.ts";
export {
  type Elsewhere,
  elsewhereIn,
  forgetElsewhere,
  importsIn,
  reviewInputOfResult,
} from "./stored.ts";
