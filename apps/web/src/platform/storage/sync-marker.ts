import { stored } from "./stored.ts";

/** Whether this browser is paired, or was until another device ended that. Reading it loads nothing. */
export const syncMarker = stored("wordie-sync", ({ isPaired, hasEnded }) => ({
  isPaired: isPaired === true,
  hasEnded: hasEnded === true,
}));

/** The event on `window` which says that this tab has changed something that travels. */
export const CHANGE = "wordie-change";

export const noteChange = () => void dispatchEvent(new Event(CHANGE));
