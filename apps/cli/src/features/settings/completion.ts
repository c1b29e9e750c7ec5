import { GAMES } from "@wordie/core";
import { declarationOf, RULE_OPTION_NAMES } from "@wordie/core/rules";
import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import { Argument, type Command, type Option } from "commander";
import { PREFERENCE_NAMES } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { type GlobalFlags, withExamples } from "../../ui/command-line.ts";
import { print, printJson } from "../../ui/print.ts";

/** The reply that leaves it to the shell to complete a path. */
const FILES = ":files";

/** Each script only passes the words typed so far to `wordie __complete`. */
const SCRIPTS = {
  bash: `_wordie() {
  local name rest
  COMPREPLY=()
  while IFS=$'\\t' read -r name rest; do
    if [ "$name" = ${FILES} ]; then compopt -o default 2>/dev/null; else COMPREPLY+=("$name"); fi
  done < <(wordie __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
if type compopt >/dev/null 2>&1; then
  complete -F _wordie wordie
else
  complete -o default -F _wordie wordie
fi`,
  zsh: `#compdef wordie
_wordie() {
  local -a found
  found=(\${(f)"$(wordie __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if [[ $found[1] == ${FILES} ]]; then
    _files
  else
    found=("\${(@)found/$'\\t'/:}")
    _describe wordie found
  fi
}
if [[ $funcstack[1] == _wordie ]]; then _wordie "$@"; else compdef _wordie wordie; fi`,
  fish: `function __wordie_complete
    set -l typed (commandline -opc)
    set -l current (commandline -ct)
    set -e typed[1]
    set -l found (wordie __complete -- $typed "$current" 2>/dev/null)
    if test "$found[1]" = ${FILES}
        __fish_complete_path "$current"
    else
        string join \\n -- $found
    end
end
complete -c wordie -f -a '(__wordie_complete)'`,
};

type Shell = keyof typeof SCRIPTS;

function valuesOf(flag: string): readonly unknown[] {
  const option = RULE_OPTION_NAMES.find((name) => name === flag);
  const form = option && declarationOf(option).form;
  return form?.type === "choice" ? form.values : flag === "game" ? GAMES : [];
}

type Completion = readonly [name: string, description?: string];

const offers = (names: readonly unknown[] = []) => names.map((n): Completion => [`${n}`]);

function optionsOf(command: Command): Option[] {
  const help = command.createHelp();
  const own = [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
  return [...new Map(own.map((option) => [option.long, option])).values()];
}

function argumentCompletions(command: Command, given: number): Completion[] | typeof FILES {
  const argument = command.registeredArguments[given];
  if (argument?.name() === "file") return FILES;
  if (command.parent?.name() === "prefs" && given === 0 && argument) {
    return offers(PREFERENCE_NAMES);
  }
  const subcommands = given > 0 ? [] : command.createHelp().visibleCommands(command);
  return [
    ...subcommands.map((sub): Completion => [sub.name(), sub.description()]),
    ...offers(argument?.argChoices),
  ];
}

function completionsAfter(program: Command, before: readonly string[], current: string) {
  const named = (parent: Command, name: string) => parent.commands.find((c) => c.name() === name);
  // Options with no command before them belong to the default one.
  const options = () =>
    optionsOf(command === program ? (named(program, "play") ?? program) : command);
  let command = program;
  let given = 0;
  let awaited: Option | undefined;
  for (const word of before) {
    if (word.startsWith("-")) {
      awaited = options().find(({ long, required }) => long === word && required);
    } else if (awaited) {
      awaited = undefined;
    } else if (word !== "help") {
      const sub = given === 0 ? named(command, word) : undefined;
      if (sub) command = sub;
      else given++;
    }
  }
  if (awaited) return awaited.flags.includes("file>") ? FILES : offers(valuesOf(awaited.name()));
  if (!current.startsWith("-")) return argumentCompletions(command, given);
  return options().map(({ long = "", description }): Completion => [long, description]);
}

function runCompletion(shell: Shell, { json }: GlobalFlags): void {
  if (json) printJson({ shell, script: SCRIPTS[shell] });
  else print(SCRIPTS[shell]);
}

/** Prints what the last of these words could become, each with its description after a tab. */
function runComplete(program: Command, words: readonly string[]): void {
  const current = words.at(-1) ?? "";
  const found = completionsAfter(program, words.slice(0, -1), current);
  const lines =
    found === FILES
      ? [FILES]
      : found.filter(([name]) => name.startsWith(current)).map((offer) => offer.join("\t"));
  if (lines.length > 0) print(...lines);
}

const SHELLS: Shell[] = ["bash", "zsh", "fish"];

export function addCompletion(program: Command): void {
  const help = terminalCommandsHelpText(t).completion;
  const completion = program
    .command("completion")
    .description(help.does())
    .addArgument(new Argument("<shell>").choices(SHELLS))
    .action((shell: Shell) => runCompletion(shell, program.opts()));
  withExamples(completion, [
    ['eval "$(wordie completion bash)"', help.where({ file: "~/.bashrc" })],
    ['eval "$(wordie completion zsh)"', help.zsh()],
    ["wordie completion fish | source", help.where({ file: "~/.config/fish/config.fish" })],
  ]);
  // What those scripts call on Tab. It is no part of the promised interface.
  program
    .command("__complete", { hidden: true })
    .argument("[words...]")
    .action((words: string[]) => runComplete(program, words));
}
