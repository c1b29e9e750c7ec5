import { writeFileSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";
import { GAMES, type GameName, hasUnknownSecret } from "@wordie/core";
import { kindOf } from "@wordie/core/rules";
import { terminalChallengesText, terminalReportsText } from "@wordie/messages/terminal";
import {
  codesIn,
  csvOf,
  describeLongLink,
  describeUnknownWords,
  type Listed,
  makeBestOf,
  makeChallenge,
  makeSet,
  rankedTableOf,
  type Scores,
  scoreSheetFor,
  scoresOf,
  sheetsOn,
} from "@wordie/play/challenges";
import { entriesOf } from "@wordie/play/lists";
import { CommandError, causeOf, STATUS, warn, wrongUsage } from "../../platform/errors.ts";
import { openSession, shelfWith, today } from "../../platform/session.ts";
import { openArchive } from "../../platform/storage/store.ts";
import { t } from "../../platform/translator.ts";
import {
  type GlobalFlags,
  type OptionFlags,
  type ReadingFlags,
  typedGame,
} from "../../ui/command-line.ts";
import { paletteFor } from "../../ui/palette.ts";
import { lineWidth, print, printJson, write } from "../../ui/print.ts";
import { describeReading, listCalled, readListAt } from "../lists/load.ts";
import { rankedLines, scoresLines } from "./report.ts";
import { linkTo, qrCodeFor, qrLines, sheetMessage } from "./sharing.ts";

interface ChallengeFlags extends GlobalFlags, OptionFlags, ReadingFlags {
  game?: string;
  clue?: string;
  words?: string;
  list?: string;
  bestOf?: string;
  title?: string;
  qr?: boolean;
  qrFile?: string;
}

interface ScoresFlags extends GlobalFlags {
  csv?: boolean;
  as?: string;
}

type Made = { code: string; count?: number };

async function fromWords(game: GameName, words: readonly string[], flags: ChallengeFlags) {
  const challenge = makeChallenge(game, { ...flags, word: words.join() }, today());
  // Hangman has no dictionary to be missing from.
  if (kindOf({ game }).guessesWords && (await hasUnknownSecret(challenge, shelfWith()))) {
    warn(terminalReportsText(t).challenge.unknown());
  }
  return { code: challenge.code };
}

async function entriesAt(path: string, flags: ChallengeFlags): Promise<Listed[]> {
  const file = await readListAt(path, flags);
  if (!file.obvious) warn(describeReading(file));
  return entriesOf(file);
}

async function make(words: readonly string[], flags: ChallengeFlags): Promise<Made> {
  const game = typedGame(flags.game ?? GAMES[0]);
  const { words: path, list, bestOf, title, ...options } = flags;
  const sources = [words[0], path, list, bestOf].filter((given) => given !== undefined);
  if (sources.length !== 1) throw wrongUsage(terminalChallengesText(t).errors.oneSource());
  if (words.length > 0) return fromWords(game, words, flags);
  if (flags.clue !== undefined) throw wrongUsage(terminalChallengesText(t).errors.clueForSet());
  if (bestOf !== undefined) {
    const [count, request] = [Number(bestOf), { game, options, preferences: {} }];
    return { code: await makeBestOf(t, count, request, openSession(true, "once"), title), count };
  }
  const kept = list === undefined ? undefined : await listCalled(list, openArchive());
  const entries = kept?.entries ?? (await entriesAt(path as string, flags));
  const { leftOut, ...made } = makeSet(
    t,
    game,
    entries,
    { ...options, title: title ?? kept?.name },
    today(),
  );
  if (leftOut) warn(leftOut);
  const unknown = await describeUnknownWords(t, made.code, shelfWith());
  if (unknown) warn(unknown);
  return made;
}

function writePicture(path: string, svg: string): void {
  try {
    writeFileSync(path, svg);
  } catch (error) {
    const message = t.terminalErrors.transfer.unwritable({ path, cause: causeOf(error) });
    throw new CommandError("file-unwritable", message);
  }
}

/** The code stands even if it has no QR code, which only the exit status then tells a script. */
function drawQrCode(code: string, flags: ChallengeFlags): string[] | undefined {
  const { value, problem = "" } = qrCodeFor(code);
  if (value && flags.qrFile) writePicture(flags.qrFile, value.svg);
  const colour = !flags.json && paletteFor(flags).colour;
  const room = { columns: flags.json ? undefined : process.stdout.columns };
  const drawn = value ? flags.qr && qrLines(value.modules, colour, room) : problem;
  if (typeof drawn !== "string") return drawn || undefined;
  warn(drawn);
  process.exitCode = STATUS.failed;
  return undefined;
}

export async function runChallenge(words: readonly string[], flags: ChallengeFlags) {
  if (flags.qrFile !== undefined && !/\.svg$/i.test(flags.qrFile)) {
    throw wrongUsage(terminalChallengesText(t).errors.notSvg());
  }
  const { code, count } = await make(words, flags);
  const link = linkTo(code);
  const wantsQr = flags.qr || flags.qrFile;
  const tooLong = !wantsQr && describeLongLink(t, link ?? code);
  if (tooLong) warn(tooLong);
  const qr = wantsQr ? drawQrCode(code, flags) : undefined;
  if (flags.json) return printJson({ code, link, count, qr });
  print(code, ...(qr ?? []));
  if (link) warn(link);
  else if (process.stdout.isTTY) {
    warn(terminalReportsText(t).challenge.howToPlay({ code }));
    warn(terminalChallengesText(t).howToLink());
  }
  if (count && process.stdout.isTTY) warn(terminalChallengesText(t).howToCollect({ count }));
}

function scoresAsJson({ title, words, players }: Scores): object {
  const jsonOf = ({ name, isOwn, rank, won, hints, points, scores }: Scores["players"][number]) => {
    const games = scores.map(
      (own) => own && { won: own.won, turns: own.turns, hints: own.hints, guesses: own.guesses },
    );
    return { name, own: isOwn, rank, won, hints, points, games };
  };
  return { title, words, players: players.map(jsonOf) };
}

/** Each argument is a code, a link, or a message that holds some; `-` is standard input. */
export async function runScores(sheets: readonly string[], flags: ScoresFlags): Promise<void> {
  const text = terminalChallengesText(t);
  if (flags.csv && flags.json) throw wrongUsage(text.errors.csvAndJson());
  const piped = sheets.includes("-") ? await readAll(process.stdin) : "";
  const codes = codesIn([...sheets, piped].join("\n"));
  const session = openSession(true, "once");
  const { tables, problems } = await scoresOf(t, codes, session);
  const [first, second] = tables;
  if (!first) throw new CommandError("bad-challenge", problems.join(" "));
  if (flags.csv && second) throw wrongUsage(text.errors.csvOfSeveral({ count: tables.length }));
  for (const problem of problems) warn(problem);
  if (problems.length > 0) process.exitCode = STATUS.failed;
  if (flags.json) return printJson({ sets: tables.map(scoresAsJson), problems });
  if (flags.csv) return write(csvOf(t, rankedTableOf(first)));
  for (const scores of tables) {
    const [
      {
        players,
        codes: [code = ""],
      },
      palette,
    ] = [scores, paletteFor(flags)];
    if (scores !== first) print("");
    print(...(players.length > 1 ? rankedLines : scoresLines)(scores, palette, lineWidth()));
    // A set's own code: its player may send what they have, finished or not.
    if (players.length === 1 && players[0]?.isOwn) {
      const [signed, here] = await Promise.all([
        scoreSheetFor(t, code, session),
        sheetsOn(code, session),
      ]);
      print("", text.lines.sendBack(), sheetMessage(signed(flags.as ?? here.at(-1)?.name)));
    }
  }
}
