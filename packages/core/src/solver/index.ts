export { createSolver } from "./solver.ts";
export type { Effort, Plan, Position, Progress, Solver } from "./types.ts";
