import type { Command } from "commander";
import { addCoachCommands } from "./coach-commands.ts";
import { addGameCommands } from "./game-commands.ts";
import { addLearningCommands } from "./learning-commands.ts";
import { addListCommands } from "./list-commands.ts";
import { addRecordCommands } from "./record-commands.ts";
import { addSetupCommands } from "./setup-commands.ts";
import { addWordCommands } from "./word-commands.ts";

export function addAllCommands(program: Command): void {
  addGameCommands(program);
  addCoachCommands(program);
  addRecordCommands(program);
  addLearningCommands(program);
  addWordCommands(program);
  addListCommands(program);
  addSetupCommands(program);
}
