import { replay } from "../support/captured-call.ts";
import { loosen } from "../support/promised.ts";
import { objectsIn, runWordie } from "../support/terminal.ts";
import { CHALLENGES, type Command, FRESH, HINT, STORED } from "./command-list.ts";
import { type Shared, withShared } from "./home.ts";

/** The last day of play in the captured home. */
export const NOW = "2026-03-03T12:00:00Z";

/** Where only hints are loose, the guesses around them are not. */
function promisedOf(object: unknown, { loose = "" }: Command): unknown {
  const strict = loose === HINT && (object as { event?: string }).event !== "hint";
  return strict ? object : loosen(object, loose.split(" "));
}

export function captureCommands(fixtures: string, scratch: string, shared: Shared) {
  return [...FRESH, ...STORED].map((command) => {
    const { moves, env } = command;
    const line = withShared(command.line, shared);
    const input = moves && `${moves.replaceAll(" ", "\n")}\n`;
    const call = { args: line.split(" "), input, env, now: NOW, stored: STORED.includes(command) };
    const { status, output } = replay(call, fixtures, scratch);
    return { call, status, output: output.map((object) => promisedOf(object, command)) };
  });
}

export type Codes = ReturnType<typeof captureCodes>;

/** Each code, with the game that it deals. */
export function captureCodes(home: string) {
  return CHALLENGES.map((args) => {
    const code = runWordie(home, { args: ["challenge", ...args], now: NOW }).stdout.trim();
    const playing = { args: ["--json", "--challenge", code], input: "!\n", now: NOW };
    return { args, code, events: objectsIn(runWordie(home, playing).stdout) };
  });
}
