/** Posting to a player's groups unasked. This file is all of groups that a game loads. */
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folders, isOffline } from "@wordie/words/node";
import { backgroundTask, touch } from "./background-task.ts";

export const groupsFolder = () => join(folders().data, "groups");
/** It is there while the player is in a group. */
const marker = () => join(groupsFolder(), "active");

export const groupUpdates = backgroundTask("group", groupsFolder);

export function allowGroupUpdates(offline: boolean | undefined): void {
  if (!offline && !isOffline(process.env) && existsSync(marker())) groupUpdates.allow();
}

export function markGroupsActive(isActive: boolean): void {
  if (isActive === existsSync(marker())) return;
  if (isActive) touch(marker());
  else rmSync(marker(), { force: true });
}
