export { type Entered, enteredAfter, enteredOf } from "./form.ts";
export {
  codeOf,
  type Subject,
  savedSubject,
  sharedSubject,
  typedSubject,
} from "./input.ts";
