import { GAMES, type GameName } from "@wordie/core";
import { STATUS, wrongUsage } from "../../platform/errors.ts";
import { savedPreferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import type { GameFlags } from "../../ui/flags.ts";
import { openInput } from "../../ui/input.ts";
import { paletteFor } from "../../ui/palette.ts";
import { warn } from "../../ui/print.ts";
import { openSession } from "./session.ts";
import { type Outset, openFromFlags, type Start } from "./start.ts";

const loadContests = () => import("@wordie/play/challenges");
const loadEvery = () => import("../openers/every.ts");

function styleFor({ json, plain = savedPreferences().plain }: GameFlags): Start["style"] {
  if (json) return "json";
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  return hasScreen && !plain ? "screen" : "plain";
}

async function sitDown(flags: GameFlags, begin: (start: Start) => Promise<Outset>): Promise<void> {
  const style = styleFor(flags);
  const session = openSession(
    flags.offline,
    style === "screen" ? "live" : "once",
    flags.save !== false && !flags.every,
  );
  const [input, palette] = [openInput(), paletteFor(flags)];
  process.on("SIGINT", () => {
    if (process.stderr.isTTY) warn("");
    process.exit(STATUS.interrupted);
  });
  try {
    session.player.name = flags.as;
    if (flags.race) await session.controller.raceCoach(true);
    const outset = await begin({ session, input, flags, style });
    if (!outset) return;
    const menu =
      outset === "game"
        ? undefined
        : await (await import("./choices.ts")).firstChoices(session, outset);
    if (flags.every) await (await loadEvery()).playEvery(session, input, flags);
    else if (style === "json")
      await (await import("./lines/json.ts")).playAllAsJson(session, input);
    else if (style === "screen") {
      await (await import("./screen/play.ts")).playOnScreen(session, input, palette, menu);
    } else if (
      !menu ||
      (await (await import("./lines/menu.ts")).askForGame(menu, session, input))
    ) {
      await (await import("./lines/plain.ts")).playInLines(session, input, palette);
    }
  } finally {
    session.close();
    input.close();
  }
}

export async function runGame(named: GameName | undefined, flags: GameFlags): Promise<void> {
  if (flags.every) (await loadEvery()).checkEvery(flags);
  if (flags.as !== undefined) (await loadContests()).checkedName(flags.as);
  if (flags.challenge !== undefined && (await loadContests()).isSheet(flags.challenge)) {
    return (await import("../challenges/scores.ts")).runScores([flags.challenge], flags);
  }
  return sitDown(flags, (start) => openFromFlags(named, start));
}

export function runMenu(flags: GameFlags): Promise<void> {
  if (flags.json) throw wrongUsage(t.terminalErrors.menuAsJson());
  return sitDown(flags, async () => ({ game: GAMES[0], options: {} }));
}
