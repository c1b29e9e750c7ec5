export { withBriefSolvers } from "./memories.ts";
export { createSolver } from "./solver.ts";
export type { Plan, Position, Solver } from "./types.ts";
