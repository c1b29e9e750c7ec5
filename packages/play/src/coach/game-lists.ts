/** A module of its own, so that a game loads the coach's odds only once it asks for help. */
export { listsForGame } from "@wordie/core/coach";
