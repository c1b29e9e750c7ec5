export { type Keeping, keepReviewed, keepShared } from "./keep.ts";
export { type Elsewhere, elsewhereIn, forgetElsewhere, importsIn, keptSubject } from "./kept.ts";
