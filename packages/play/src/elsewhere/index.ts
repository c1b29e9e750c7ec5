export { type Keeping, keepReviewed, keepShared } from "./keep.ts";
export { type Elsewhere, elsewhereIn, forgetElsewhere, keptSubject } from "./kept.ts";
