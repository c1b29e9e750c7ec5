import { Argument, type Command } from "commander";
import { t } from "../platform/translator.ts";
import { refuseUnknownCommand, withExamples } from "../ui/declare.ts";
import type { Shell } from "./completion.ts";

const SHELLS: Shell[] = ["bash", "zsh", "fish"];

function addPrefs(program: Command): void {
  const load = () => import("../features/settings/prefs.ts");
  const prefs = program.command("prefs").description(t.terminalHelp.prefs.does());
  const show = async () => (await load()).runShow(program.opts());
  prefs.command("show").description(t.terminalHelp.prefs.show()).action(show);
  prefs
    .command("set")
    .description(t.terminalHelp.prefs.set())
    .argument("<name>", t.terminalHelp.prefs.name())
    .argument("[value]", t.terminalHelp.prefs.value(), "on")
    .action(async (name: string, value: string) =>
      (await load()).runSet(name, value, program.opts()),
    );
  prefs
    .command("reset")
    .description(t.terminalHelp.prefs.reset())
    .argument("[name]")
    .action(async (name?: string) => (await load()).runReset(name, program.opts()));
  withExamples(prefs.allowExcessArguments(), [
    ["wordie prefs set hard on", t.terminalHelp.prefs.hard()],
    ["wordie prefs set turns 6", t.terminalHelp.prefs.turns()],
    ["wordie prefs set welcome off", t.terminalHelp.prefs.welcome()],
    ["wordie --no-hard", t.terminalHelp.prefs.override()],
  ]).action(async () => {
    if (prefs.args[0] !== undefined) refuseUnknownCommand(prefs, prefs.args[0]);
    await show();
  });
}

function addCompletion(program: Command): void {
  const load = () => import("./completion.ts");
  const completion = program
    .command("completion")
    .description(t.terminalHelp.completion.does())
    .addArgument(new Argument("<shell>").choices(SHELLS))
    .action(async (shell: Shell) => (await load()).runCompletion(shell, program.opts()));
  withExamples(completion, [
    ['eval "$(wordie completion bash)"', t.terminalHelp.completion.where({ file: "~/.bashrc" })],
    ['eval "$(wordie completion zsh)"', t.terminalHelp.completion.zsh()],
    [
      "wordie completion fish | source",
      t.terminalHelp.completion.where({ file: "~/.config/fish/config.fish" }),
    ],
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
