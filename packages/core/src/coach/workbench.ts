/** For the other packages of this repository. Only `createSurveyor` brings the solver with it. */
export type { Position } from "../solver/types.ts";
export type { Checkpoint } from "../solver/workbench/checkpoint.ts";
export { Survey } from "../solver/workbench/survey.ts";
export { createSurveyor, type Finding, type Task } from "../solver/workbench/surveyor.ts";
export type { Trap, Tree } from "../solver/workbench/tree.ts";
export { type Bench, benchFor, readOpening, type Strategy, strategyOf } from "./bench.ts";
export { byOutlook, choiceOf } from "./choice.ts";
export { suggestionOf } from "./counsel.ts";
export { isAdvisable, isOpening } from "./study.ts";
