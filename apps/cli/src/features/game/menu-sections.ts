/** The menu's way to the coach, statistics and friends: it asks what a command needs, and runs it. */
import { spawnSync } from "node:child_process";
import { printable } from "@wordie/core";
import { terminalMenuText, terminalScreenText } from "@wordie/messages/terminal";
import { STATUS } from "../../platform/errors.ts";
import { namedServer } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import { type Input, openInput } from "../../ui/input.ts";
import { lineWidth, print } from "../../ui/print.ts";
import { paragraph } from "../../ui/text.ts";

export type MenuSection = "coach" | "stats" | "friends";

/** An argument, or a question whose answer gives some. */
type Part = string | ((input: Input) => Promise<string[] | undefined>);
type Choice = readonly [does: string, ...command: Part[]];

const asked =
  (question: string, ...flag: string[]): Part =>
  async (input) => {
    const answer = await input.ask(`${question} `);
    return answer ? [...flag, answer] : undefined;
  };

function choicesIn(section: MenuSection): Choice[] {
  const { coach, friends, ask, needsServer } = terminalMenuText(t);
  const name = asked(ask.name(), "--as");
  const server: Part = async (input) => {
    if (namedServer()) return [];
    print(...paragraph(needsServer(), lineWidth()));
    const answer = await input.ask(`${ask.server()} `);
    return answer ? ["--server", answer] : undefined;
  };
  const style = process.argv.filter((flag) => /^--(no-)?plain$/.test(flag));
  const sections: Record<MenuSection, Choice[]> = {
    coach: [
      [coach.hint(), "hint"],
      [coach.solve(), "solve"],
      [coach.review(), "review"],
      [coach.insights(), "insights"],
      [coach.practice(), "practice"],
      [coach.openers(), "openers"],
    ],
    stats: [[terminalScreenText(t).does.statistics(), "stats"]],
    friends: [
      [friends.host(), "host", name, server, ...style],
      [friends.join(), "join", asked(ask.room()), name, ...style],
      [friends.challenge(), "challenge", asked(ask.word())],
      [friends.set(), "challenge", asked(ask.list(), "--words")],
      [friends.group(), "group"],
      [friends.sync(), "sync", "start", server],
      [friends.pair(), "sync", "join"],
    ],
  };
  return sections[section];
}

async function choose(choices: readonly Choice[], input: Input): Promise<Choice | undefined> {
  if (choices.length === 1) return choices[0];
  print("", ...choices.map(([does], i) => `  ${i + 1}  ${does}`), "");
  for (;;) {
    const answer = await input.ask(`${terminalMenuText(t).choose()} `);
    const choice = choices[Number(answer) - 1];
    if (choice || !answer || !input.isTerminal) return choice;
  }
}

/** Flags of this run that every command takes. */
const PASSED_ON = /^--(offline|(no-)?high-contrast)$/;

const asTyped = (argument: string) =>
  /^[\w:.,/-]+$/.test(argument) ? argument : JSON.stringify(printable(argument));

/** Gives whether a command was run. An empty answer to any question goes back. */
export async function runSection(section: MenuSection, input: Input): Promise<boolean> {
  const [, ...parts] = (await choose(choicesIn(section), input)) ?? [];
  const args: string[] = [];
  for (const part of parts) {
    const given = typeof part === "string" ? [part] : await part(input);
    if (!given) return false;
    args.push(...given);
  }
  if (args.length === 0) return false;
  // Shown so that next time the player can do without the menu.
  print("", `$ wordie ${args.map(asTyped).join(" ")}`);
  // A command owns its process: its signals, its clock, its input and its exit status.
  const [, program = "", ...own] = process.argv;
  const passed = own.filter((flag) => PASSED_ON.test(flag));
  const { status, signal } = spawnSync(
    process.execPath,
    [...process.execArgv, program, ...passed, ...args],
    {
      stdio: [input.isTerminal ? "inherit" : "ignore", "inherit", "inherit"],
    },
  );
  if (signal === "SIGINT" || status === STATUS.interrupted) process.exit(STATUS.interrupted);
  print("");
  return true;
}

/** As `runSection`, but what it printed can be read before the whole screen is taken again. */
export async function runSectionAndWait(section: MenuSection): Promise<void> {
  const input = openInput();
  if (await runSection(section, input)) await input.key(terminalMenuText(t).back());
}
