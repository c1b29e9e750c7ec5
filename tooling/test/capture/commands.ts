import { replay } from "../support/captured-call.ts";
import { loosen } from "../support/promised.ts";
import { objectsIn, runWordie } from "../support/terminal.ts";
import { CHALLENGES, type Command, FRESH, STORED } from "./command-list.ts";

/** The last day of play in the captured home. */
export const NOW = "2026-03-03T12:00:00Z";

/** Where only hints are loose, the guesses around them are not. */
function promisedOf(object: unknown, { loose = "" }: Command): unknown {
  const { event = "hint" } = object as { event?: string };
  return event === "hint" ? loosen(object, loose.split(" ")) : object;
}

export function captureCommands(fixtures: string, scratch: string) {
  return [...FRESH, ...STORED].map((command) => {
    const { line, moves, env } = command;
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
