import {
  type Day,
  dailyNumber,
  GAMES,
  type Mark,
  type Status,
  setUp,
  WordieError,
} from "@wordie/core";
import { describeError, goalOf, nameOfGame } from "@wordie/messages";
import { terminalScreenText } from "@wordie/messages/terminal";
import { checked } from "@wordie/play";
import { choose, chosenFor, settingsOf } from "@wordie/play/settings";
import { type CalendarDay, monthOf, movedDay } from "@wordie/play/stats";
import { pastDayOf, today } from "../../../platform/session.ts";
import { t } from "../../../platform/translator.ts";
import { nameOf, type Size } from "../../../ui/terminal.ts";
import { centre, wrap } from "../../../ui/text.ts";
import { type MenuChoices, openChoices } from "../between-games.ts";
import {
  BACK,
  centred,
  type Display,
  type KeyHelp,
  keyHelpLines,
  scrollOf,
  textWidth,
} from "./frame.ts";

const LOOKS: Record<Status, readonly [Mark, sign: string]> = {
  won: ["G", "✓"],
  playing: ["Y", "…"],
  lost: ["B", "×"],
};
const DAYS: Record<string, number> = { left: -1, right: 1, up: -7, down: 7 };
const MONTHS: Record<string, number> = { pageup: -1, pagedown: 1 };

/** A month of dailies with how each went, from the last one played. Gives the day chosen, if any. */
async function chooseDay(
  { game, options }: MenuChoices,
  display: Display,
): Promise<Day | undefined> {
  const { terminal, session, palette } = display;
  const dailies = await session.archive.dailies(game, options.language);
  const { game: shown } = session.controller.state;
  let chosen = (shown && pastDayOf(shown)) ?? today();
  const legend = Object.entries(LOOKS).map(
    ([status, [mark, sign]]) =>
      `${palette.mark[mark](sign)} ${terminalScreenText(t).calendar[status as Status]()}`,
  );
  const keyHelp: KeyHelp[] = [
    [terminalScreenText(t).key.arrows(), terminalScreenText(t).does.day()],
    [terminalScreenText(t).key.pages(), terminalScreenText(t).does.month()],
    [terminalScreenText(t).key.enter(), terminalScreenText(t).does.play()],
    [terminalScreenText(t).key.escape(), terminalScreenText(t).does.back()],
  ];

  function cell(one: CalendarDay | null): string {
    if (!one) return "     ";
    const [mark, sign = " "] = one.status ? LOOKS[one.status] : [];
    const bare = String(one.date).padStart(2) + sign;
    const face = mark ? palette.mark[mark](bare) : bare;
    if (one.day !== chosen) return ` ${one.playable ? face : palette.dim(face)} `;
    return `${palette.bold("‹")}${mark ? face : palette.inverse(face)}${palette.bold("›")}`;
  }

  terminal.show((size) => {
    const { weeks } = monthOf(chosen, today(), dailies);
    const [year = 0, month = 0] = chosen.split("-").map(Number);
    const lines = [
      palette.bold(terminalScreenText(t).calendar.month({ month, year })),
      "",
      palette.dim(` ${terminalScreenText(t).calendar.weekdays().replaceAll(" ", "   ")}  `),
      ...Array.from({ length: 6 }, (_, week) => weeks[week]?.map(cell).join("") ?? ""),
      terminalScreenText(t).calendar.chosen({
        title: nameOfGame(t, game),
        number: dailyNumber(chosen),
        day: chosen,
      }),
      legend.join("   "),
      "",
      ...keyHelpLines(keyHelp, size, palette),
    ];
    return centred(lines, size);
  });
  for (;;) {
    const name = nameOf(await terminal.key());
    if (name === "enter") return chosen;
    if (BACK.includes(name)) return undefined;
    chosen = movedDay(chosen, { days: DAYS[name], months: MONTHS[name] }, today());
  }
}

/** What the menu can start. A past daily's day is asked for afterwards. */
const PUZZLES = ["file", "random", "today", "past", "unfinished"] as const;

interface MenuState extends MenuChoices {
  puzzle: (typeof PUZZLES)[number];
}

/** A line of the menu, with the state that moving it a step forward or back gives. */
type MenuItem = [label: string, value: string | undefined, step: (by: number) => MenuState];

const purposeOf = ({ puzzle }: MenuState) =>
  puzzle === "today" || puzzle === "past" ? "daily" : "game";

function stepped<Value>(values: readonly Value[], value: Value, by: number): Value {
  return values.at((values.indexOf(value) + by) % values.length) as Value;
}

function linesOf(menu: MenuState): MenuItem[] {
  const { game, puzzle, options } = menu;
  const puzzles = PUZZLES.filter((one) => one !== "file" || options.words);
  const inUse = { ...options, words: puzzle === "file" ? options.words : undefined };
  const settings = puzzle === "unfinished" ? [] : settingsOf(t, game, purposeOf(menu), inUse);
  return [
    [
      terminalScreenText(t).menu.game(),
      nameOfGame(t, game),
      (by) => ({ ...menu, game: stepped(GAMES, game, by) }),
    ],
    [
      terminalScreenText(t).menu.puzzle(),
      terminalScreenText(t).menu.puzzles[puzzle](),
      (by) => ({ ...menu, puzzle: stepped(puzzles, puzzle, by) }),
    ],
    ...settings.map(({ name, label, value, choices }): MenuItem => {
      const shown = choices.find((choice) => choice.value === value);
      const next = (by: number) => ({
        ...choose(game, inUse, name, stepped(choices, shown, by)?.value),
        words: options.words,
      });
      return [label, shown?.label, (by) => ({ ...menu, options: next(by) })];
    }),
  ];
}

function choicesOf(menu: MenuState, daily: string | true = true): MenuChoices {
  const { game, puzzle, options } = menu;
  const purpose = purposeOf(menu);
  const source =
    purpose === "daily" ? { daily } : { words: puzzle === "file" ? options.words : undefined };
  return { game, options: { ...chosenFor(game, purpose, options), ...source } };
}

function summaryOf(menu: MenuState): string {
  if (menu.puzzle === "unfinished") return terminalScreenText(t).menu.goOn();
  const { value, problem = "" } = checked(t, () =>
    setUp(menu.game, choicesOf(menu).options, today()),
  );
  return value ? goalOf(t, value.rules) : problem;
}

const STEPS: Record<string, number | undefined> = { left: -1, right: 1, " ": 1 };

/** Gives whether a game was opened, or why it could not be. */
async function open(menu: MenuState, display: Display): Promise<boolean | string> {
  const { session } = display;
  if (menu.puzzle === "unfinished") {
    const game = await session.archive.latest("unfinished", menu.game);
    return game
      ? session.controller.resume(game.id).then(() => true)
      : terminalScreenText(t).menu.noneUnfinished();
  }
  const day = menu.puzzle !== "past" || (await chooseDay(menu, display));
  try {
    if (day) await openChoices(session, choicesOf(menu, day));
    return day !== undefined;
  } catch (error) {
    if (error instanceof WordieError) return describeError(t, error);
    throw error;
  }
}

/** The games, modes and options. Gives whether a game was opened. */
export async function showMenu(first: MenuChoices, display: Display): Promise<boolean> {
  const { terminal, palette } = display;
  const keyHelp: KeyHelp[] = [
    ["↑↓", terminalScreenText(t).does.choose()],
    ["←→", terminalScreenText(t).does.change()],
    [terminalScreenText(t).key.enter(), terminalScreenText(t).does.play()],
    [terminalScreenText(t).key.escape(), terminalScreenText(t).does.back()],
  ];
  const sections = [
    ["C", terminalScreenText(t).does.coach(), "coach"],
    ["T", terminalScreenText(t).does.statistics(), "stats"],
    ["F", terminalScreenText(t).does.friends(), "friends"],
  ] as const;
  const sectionKeys = sections.map(([key, does]): KeyHelp => [key, does]);
  let menu: MenuState = { ...first, puzzle: first.options.words ? "file" : "random" };
  let chosen = 0;
  let problem: string | false = false;

  function draw(size: Size): string[] {
    const items = linesOf(menu);
    const width = Math.max(13, ...items.map(([label]) => label.length)) + 1;
    const rows = items.map(([label, value = ""], i) =>
      i === chosen
        ? `${palette.bold(label.padEnd(width))}‹${palette.inverse(centre(value, 20))}›`
        : `${label.padEnd(width)} ${centre(value, 20)} `,
    );
    const [said = "", more = "", ...rest] = wrap(problem || summaryOf(menu), textWidth(size));
    const keys = [keyHelp, sectionKeys].flatMap((own) => keyHelpLines(own, size, palette));
    const below = ["", said, more, ...rest, ...keys];
    const height = Math.max(1, size.rows - 2 - below.length);
    const top = Math.max(0, chosen + 1 - height);
    return centred(
      [
        palette.bold(terminalScreenText(t).menu.title()),
        "",
        ...rows.slice(top, top + height),
        ...below,
      ],
      size,
    );
  }

  for (;;) {
    terminal.show(draw);
    const key = await terminal.key();
    const name = nameOf(key);
    if (BACK.includes(name)) return false;
    const [, , section] = sections.find(([letter]) => letter.toLowerCase() === name) ?? [];
    if (section) {
      const { runSectionAndWait } = await import("../menu-sections.ts");
      await terminal.lend(() => runSectionAndWait(section));
    }
    const [lines, by] = [linesOf(menu), STEPS[name]];
    if (by) menu = lines[chosen]?.[2](by) ?? menu;
    chosen = (chosen + Math.sign(scrollOf(key, 1)) + lines.length) % lines.length;
    const opened = name === "enter" && (await open(menu, display));
    if (opened === true) return true;
    problem = opened;
  }
}
