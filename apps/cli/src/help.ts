/** The first page of help, and each game's. Both fit 24 rows by 80 columns, with the prompt below. */
import { parseArgs } from "node:util";
import { GAMES, type GameName } from "@wordie/core";
import { RULE_OPTION_NAMES } from "@wordie/core/rules";
import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import type { Command, Help, HelpConfiguration, Option } from "commander";
import { commandOf } from "./features/game/commands.ts";
import { savedPreferences } from "./platform/storage/preferences.ts";
import { setLanguage, t } from "./platform/translator.ts";
import { columns, READING_FLAGS, withExamples } from "./ui/command-line.ts";

/**
 * Commands are described before commander reads their flags, so help chooses its language first,
 * as `flagsOf` would. Gives the hook that puts commander's own headings in that language.
 */
export async function translateHelp(args: readonly string[]): Promise<HelpConfiguration> {
  const options = { language: { type: "string" } } as const;
  const flags = parseArgs({ args: [...args], options, strict: false }).values;
  if (args.includes("--json")) return {};
  const { language, interface: own } = savedPreferences();
  await setLanguage(own ?? flags.language ?? language);
  const text = terminalCommandsHelpText(t).headings;
  const titles: Record<string, string> = {
    "Usage:": text.usage(),
    "Arguments:": text.arguments(),
    "Options:": text.options(),
    "Global Options:": text.globalOptions(),
    "Commands:": text.commands(),
  };
  return { styleTitle: (title) => titles[title] ?? title };
}

function overview(): string {
  const text = terminalCommandsHelpText(t).overview;
  const groups = [
    [
      text.play(),
      [GAMES.map(commandOf).join(", "), text.games()],
      ["menu, prefs", text.menu()],
      ["stats, sync", text.records()],
      ["lists, words", text.lists()],
    ],
    [
      text.coach(),
      ["hint, solve, openers", text.advice()],
      ["review, score", text.grades()],
      ["insights, practice", text.habits()],
    ],
    [
      text.friends(),
      ["host, join", text.rooms()],
      ["challenge, scores", text.sets()],
      ["group, league", text.tables()],
    ],
  ] as const;
  const lines = columns(groups.flatMap(([, ...rows]) => rows));
  const listed = groups.flatMap(([title, ...rows]) => [title, ...lines.splice(0, rows.length)]);
  return [...listed, "", text.more(), ""].join("\n");
}

/** What most players want, of whichever game has it. */
const COMMON = [
  ...["daily", "hard", "turns", "boards", "guesses", "easy", "theme", "gentle"],
  ...["length", "language", "words", "resume", "plain"],
];
const SOURCES = ["word", "seed", "challenge", "list"];

/** `wordie help GAME` describes every flag. `--help` describes the common ones, and names the rest. */
function arrangeGameHelp(command: Command, game: GameName, isWhole: boolean): void {
  const text = terminalCommandsHelpText(t).game;
  const line = game === GAMES[0] ? "wordie" : `wordie ${game}`;
  withExamples(command, [
    [line, t.presets[game].summary()],
    [`${line} --daily`, text.daily()],
    game === "hangman"
      ? [`${line} --easy --gentle`, text.theme()]
      : [`${line} --hard --turns 6`, text.hard()],
    [`${line} --words words.txt`, text.ownWords()],
  ]);
  const hidden: string[] = [...READING_FLAGS, "help", ...(game === "hangman" ? [] : ["gentle"])];
  const placeOf = (option: Option) => COMMON.indexOf(option.name());

  function formatHelp(_: Command, help: Help): string {
    const own = help.visibleOptions(command).filter((option) => !hidden.includes(option.name()));
    const common = own.filter((one) => placeOf(one) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
    const rest = [...own, ...help.visibleGlobalOptions(command)].filter((one) => placeOf(one) < 0);
    const width = Math.max(...(isWhole ? own : common).map(({ flags }) => flags.length));
    const list = (title: string, options: Option[]) => {
      const items = options.map((one) => help.formatItem(one.flags, width, one.description, help));
      return help.formatItemList(title, items, help);
    };
    const prose = (said: string) => help.boxWrap(said, help.helpWidth ?? 80);
    const isSource = (option: Option) => SOURCES.includes(option.name());
    const isRule = (option: Option) =>
      RULE_OPTION_NAMES.some((name) => name === option.attributeName());
    const more = isWhole
      ? [
          ...list(text.sources(), rest.filter(isSource)),
          ...list(text.rules(), rest.filter(isRule)),
          ...list(
            text.others(),
            rest.filter((one) => !isSource(one) && !isRule(one)),
          ),
          prose(text.reading()),
        ]
      : [
          prose(text.rest({ flags: rest.map(({ long }) => long).join(" ") })),
          text.whole({ command: command.name() }),
        ];
    return [...list(text.common(), common), ...more, ""].join("\n");
  }
  command.configureHelp({ ...command.configureHelp(), formatHelp });
}

export function arrangeHelp(program: Command, isWhole: boolean): void {
  const text = terminalCommandsHelpText(t).overview;
  withExamples(program, [
    ["wordie --daily", text.daily()],
    ["wordie hint crane:BYBBG", text.hint()],
    ["wordie host --as Ann", text.host()],
    ["wordie challenge --words week3.txt", text.set()],
    ["wordie sync start", text.sync()],
  ]).configureHelp({ ...program.configureHelp(), formatHelp: overview });
  for (const command of program.commands) {
    const game = GAMES.find((one) => commandOf(one) === command.name());
    if (game) arrangeGameHelp(command, game, isWhole);
  }
}
