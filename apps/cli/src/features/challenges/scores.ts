import { text as readAll } from "node:stream/consumers";
import { codesIn, type Scores, scoresOf } from "@wordie/play/challenges";
import { CommandError, STATUS } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags } from "../../ui/flags.ts";
import { paletteFor } from "../../ui/palette.ts";
import { lineWidth, print, printJson, warn } from "../../ui/print.ts";
import { openSession } from "../game/session.ts";
import { scoresLines } from "./printouts.ts";

function scoresAsJson({ title, words, players }: Scores): object {
  const jsonOf = ({ name, isOwn, won, hints, points, scores }: Scores["players"][number]) => {
    const games = scores.map(
      (own) => own && { won: own.won, turns: own.turns, hints: own.hints, guesses: own.guesses },
    );
    return { name, own: isOwn, won, hints, points, games };
  };
  return { title, words, players: players.map(jsonOf) };
}

/** Each argument is a code, a link, or a message that holds some; `-` is standard input. */
export async function runScores(sheets: readonly string[], flags: GlobalFlags): Promise<void> {
  const piped = sheets.includes("-") ? await readAll(process.stdin) : "";
  const codes = codesIn([...sheets, piped].join("\n"));
  const { tables, problems } = await scoresOf(t, codes, openSession(true, "once"));
  if (tables.length === 0) throw new CommandError("bad-challenge", problems.join(" "));
  for (const problem of problems) warn(problem);
  if (problems.length > 0) process.exitCode = STATUS.failed;
  if (flags.json) return printJson({ sets: tables.map(scoresAsJson), problems });
  const lines = tables.flatMap((controller) => [
    "",
    ...scoresLines(controller, paletteFor(flags), lineWidth()),
  ]);
  print(...lines.slice(1));
}
