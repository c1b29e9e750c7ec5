export { type Entered, enteredAfter, enteredOf } from "./form.ts";
export {
  codeOf,
  type ReviewInput,
  reviewInputOfCode,
  reviewInputOfGame,
  reviewInputOfText,
} from "./input.ts";
export { prepareReview } from "./prepare.ts";
