import { type Day, dailyNumber, type Mark, type Status } from "@wordie/core";
import { nameOfGame } from "@wordie/messages";
import { type CalendarDay, monthOf, movedDay } from "@wordie/play";
import { t } from "../../../platform/translator.ts";
import { nameOf } from "../../../ui/keys.ts";
import type { Choices } from "../choices.ts";
import { pastDayOf, today } from "../session.ts";
import { BACK, type Display } from "./display.ts";
import { centred, type Offer, offerLines } from "./frame.ts";

const LOOKS: Record<Status, readonly [Mark, sign: string]> = {
  won: ["G", "✓"],
  playing: ["Y", "…"],
  lost: ["B", "×"],
};
const DAYS: Record<string, number> = { left: -1, right: 1, up: -7, down: 7 };
const MONTHS: Record<string, number> = { pageup: -1, pagedown: 1 };

/** A month of dailies with how each went, from the last one played. Gives the day chosen, if any. */
export async function chooseDay(
  { game, options }: Choices,
  display: Display,
): Promise<Day | undefined> {
  const { terminal, session, palette } = display;
  const dailies = await session.archive.dailies(game, options.language);
  const { game: shown } = session.controller.state;
  let chosen = (shown && pastDayOf(shown)) ?? today();
  const legend = Object.entries(LOOKS).map(
    ([status, [mark, sign]]) =>
      `${palette.mark[mark](sign)} ${t.terminalScreen.calendar[status as Status]()}`,
  );
  const offers: Offer[] = [
    [t.terminalScreen.key.arrows(), t.terminalScreen.does.day()],
    [t.terminalScreen.key.pages(), t.terminalScreen.does.month()],
    [t.terminalScreen.key.enter(), t.terminalScreen.does.play()],
    [t.terminalScreen.key.escape(), t.terminalScreen.does.back()],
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
      palette.bold(t.terminalScreen.calendar.month({ month, year })),
      "",
      palette.dim(` ${t.terminalScreen.calendar.weekdays().replaceAll(" ", "   ")}  `),
      ...Array.from({ length: 6 }, (_, week) => weeks[week]?.map(cell).join("") ?? ""),
      t.terminalScreen.calendar.chosen({
        title: nameOfGame(t, game),
        number: dailyNumber(chosen),
        day: chosen,
      }),
      legend.join("   "),
      "",
      ...offerLines(offers, size, palette),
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
