import { stored } from "./stored.ts";

/** Whether this browser has anything to tell a group, known without opening a database. */
export const groupMarker = stored("wordie-groups", ({ isActive }) => ({
  isActive: isActive === true,
}));
