/** For the other packages of this repository. It is not published, so it is free to change. */
export { type Graded, gradeGame } from "./coach.ts";
export type { GradedTurn } from "./grade.ts";
export { reviewOf } from "./released.ts";
