export { canKeep, dayOf, type Keeping, keepBrought, keepReviewed, keepShared } from "./keep.ts";
export { type Elsewhere, elsewhereIn, forgetElsewhere, importsIn, keptSubject } from "./stored.ts";
