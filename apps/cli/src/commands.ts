/** Every command but the games, and the help that lists them. */
import type { Command } from "commander";
import { addChallenge, addScores } from "./features/challenges/commands.ts";
import { addScore } from "./features/game/commands.ts";
import { addGroup } from "./features/groups/commands.ts";
import { addHint } from "./features/hint/commands.ts";
import { addInsights } from "./features/insights/commands.ts";
import { addLeague } from "./features/league/commands.ts";
import { addListCommands } from "./features/lists/commands.ts";
import { addOpeners } from "./features/openers/commands.ts";
import { addPractice } from "./features/practice/commands.ts";
import { addReview } from "./features/review/commands.ts";
import { addRoomCommands } from "./features/rooms/commands.ts";
import { addPrefs } from "./features/settings/commands.ts";
import { addCompletion } from "./features/settings/completion.ts";
import { addSolve } from "./features/solve/commands.ts";
import { addStats } from "./features/stats/commands.ts";
import { addSync } from "./features/sync/commands.ts";
import { addWords } from "./features/words/commands.ts";
import { arrangeHelp } from "./help.ts";

const COMMANDS = [
  addRoomCommands,
  addHint,
  addSolve,
  addOpeners,
  addReview,
  addStats,
  addLeague,
  addGroup,
  addInsights,
  addPractice,
  addChallenge,
  addScores,
  addScore,
  addWords,
  addListCommands,
  addSync,
  addPrefs,
  addCompletion,
];

export function addCommands(program: Command, args: readonly string[]): void {
  for (const add of COMMANDS) add(program);
  arrangeHelp(program, args.includes("help"));
}
