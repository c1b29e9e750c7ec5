import { GAMES, parseOptions, quoted, setUp, WordieError } from "@wordie/core";
import { declarationOf, type RuleOption } from "@wordie/core/rules";
import { describeError, describeRules, titleOf } from "@wordie/messages";
import { optionsFor } from "@wordie/play";
import { t } from "../../../platform/translator.ts";
import { type Input, NO } from "../../../ui/input.ts";
import { print } from "../../../ui/print.ts";
import { type Choices, openChoices } from "../choices.ts";
import { type Session, today } from "../session.ts";

/** Such as "length 4-11" or "hard on|off". */
function usageOf(name: RuleOption): string {
  const { type, values } = declarationOf(name).form;
  const forms = {
    switch: "on|off",
    range: `${values[0]}-${values.at(-1)}`,
    choice: values.join("|"),
  };
  return `${name} ${forms[type]}`;
}

const optionsLine = ({ game }: Choices) =>
  t.terminal.lines.menuOptions({ options: optionsFor(game, "game").map(usageOf).join(", ") });

function changed({ game, options }: Choices, line: string): Choices {
  const [name = "", value = ""] = line.toLowerCase().split(/\s+/);
  const other = GAMES.find((title) => title === name);
  if (other) return { game: other, options: { daily: options.daily } };
  if (name === "random") return { game, options: { ...options, daily: undefined } };
  const change = parseOptions({ [name]: value });
  if (Object.keys(change).length === 0) {
    throw new WordieError("bad-option", t.terminal.lines.notInMenu({ text: quoted(name) }));
  }
  return { game, options: change.daily ? change : { ...options, ...change } };
}

/** Takes changes one line at a time, and gives whether a game was opened. */
export async function askForGame(first: Choices, session: Session, input: Input): Promise<boolean> {
  const setupOf = ({ game, options }: Choices) => setUp(game, options, today());
  let choices = first;
  print(
    t.terminal.lines.menu(),
    t.terminal.lines.menuGames({ games: GAMES.join(", ") }),
    t.terminal.lines.menuPuzzles(),
    optionsLine(first),
  );
  for (;;) {
    const setup = setupOf(choices);
    const rules = describeRules(t, setup.rules).join(", ");
    const line = await input.ask(t.terminal.lines.menuPrompt({ title: titleOf(t, setup), rules }));
    if (line === undefined || NO.test(line)) return false;
    try {
      if (line === "") return await openChoices(session, choices).then(() => true);
      const next = changed(choices, line);
      setupOf(next);
      if (next.game !== choices.game) print(optionsLine(next));
      choices = next;
    } catch (error) {
      if (!(error instanceof WordieError)) throw error;
      print(describeError(t, error));
    }
  }
}
