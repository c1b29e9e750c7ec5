export { type Keeping, keepReviewed, keepShared } from "./keep.ts";
