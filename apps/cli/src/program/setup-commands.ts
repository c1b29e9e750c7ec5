import { Argument, type Command } from "commander";
import { refuseUnknownCommand, withExamples } from "./declare.ts";

const SHELLS = ["bash", "zsh", "fish"] as const;
export type Shell = (typeof SHELLS)[number];

function addPrefs(program: Command): void {
  const load = () => import("../commands/prefs.ts");
  const prefs = program.command("prefs").description("show or change your saved preferences");
  const show = async () => (await load()).runShow(program.opts());
  prefs.command("show").description("list every preference (the default)").action(show);
  prefs
    .command("set")
    .description("save a preference")
    .argument("<name>", "one of those that `wordie prefs` lists")
    .argument("[value]", "a number, a rule, on or off", "on")
    .action(async (name: string, value: string) =>
      (await load()).runSet(name, value, program.opts()),
    );
  prefs
    .command("reset")
    .description("forget one preference, or all of them")
    .argument("[name]")
    .action(async (name?: string) => (await load()).runReset(name, program.opts()));
  withExamples(prefs.allowExcessArguments(), [
    ["wordie prefs set hard on", "hard mode wherever it fits"],
    ["wordie prefs set turns 6", "six turns, as in Wordle"],
    ["wordie prefs set welcome off", "go straight to the board"],
    ["wordie --no-hard", "one game without a preference"],
  ]).action(async () => {
    if (prefs.args[0] !== undefined) refuseUnknownCommand(prefs, prefs.args[0]);
    await show();
  });
}

function addCompletion(program: Command): void {
  const load = () => import("../commands/completion.ts");
  const completion = program
    .command("completion")
    .description("print the script that completes commands in your shell")
    .addArgument(new Argument("<shell>").choices(SHELLS))
    .action(async (shell: Shell) => (await load()).runCompletion(shell, program.opts()));
  withExamples(completion, [
    ['eval "$(wordie completion bash)"', "in ~/.bashrc"],
    ['eval "$(wordie completion zsh)"', "in ~/.zshrc, after compinit"],
    ["wordie completion fish | source", "in ~/.config/fish/config.fish"],
  ]);
  // What those scripts call on Tab. It is no part of the promised interface.
  program
    .command("__complete", { hidden: true })
    .argument("[words...]")
    .action(async (words: string[]) => (await load()).runComplete(program, words));
}

export function addSetupCommands(program: Command): void {
  addPrefs(program);
  addCompletion(program);
}
