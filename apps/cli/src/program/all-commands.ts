import type { Command } from "commander";
import { addGameCommands } from "../features/game/commands.ts";
import { addListCommands } from "../features/lists/commands.ts";
import { addWordCommands } from "../features/words/commands.ts";
import { addCoachCommands } from "./coach-commands.ts";
import { addLearningCommands } from "./learning-commands.ts";
import { addRecordCommands } from "./record-commands.ts";
import { addSetupCommands } from "./setup-commands.ts";

export function addAllCommands(program: Command): void {
  addGameCommands(program);
  addCoachCommands(program);
  addRecordCommands(program);
  addLearningCommands(program);
  addWordCommands(program);
  addListCommands(program);
  addSetupCommands(program);
}
