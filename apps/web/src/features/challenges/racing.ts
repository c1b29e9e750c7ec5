import { stored } from "../../platform/storage/stored.ts";

/** Whether the coach is the rival in every game that brings no other. */
export const racing = stored("wordie:racing", ({ coach }) => ({ coach: coach === true }));
