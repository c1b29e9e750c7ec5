import { GAMES, type GameName, parseOptions, quoted, type Rules } from "@wordie/core";
import { nameOfGame } from "@wordie/messages";
import { hasNext, playerOf, setOf } from "@wordie/play/challenges";
import { checkRequest, type GameRequest } from "@wordie/play/game";
import { syncBriefly } from "../../platform/automatic-sync.ts";
import { CommandError, warn, wrongUsage } from "../../platform/errors.ts";
import type { Session } from "../../platform/session.ts";
import { savedPreferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { type GameFlags, READING_FLAGS } from "../../ui/command-line.ts";
import type { Input } from "../../ui/input.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print } from "../../ui/print.ts";
import { transcriptOf } from "./lines/transcripts.ts";
import { shortcutsFor, welcome } from "./lines/welcome.ts";

/** Stands for a word file that has not been read yet. */
const ANY_FILE = "file-0";
const NOTICEABLE_MILLISECONDS = 700;

export interface StartContext {
  session: Session;
  input: Input;
  flags: GameFlags;
  style: "json" | "plain" | "screen";
}

/** A game is in play; or the menu is wanted, starting from a request; or the player has left. */
export type StartResult = "game" | GameRequest | undefined;

async function resume({ archive, controller }: Session, id: string | true, named?: GameName) {
  const find = async (): ReturnType<typeof archive.load> =>
    id === true ? { game: await archive.latest("unfinished", named) } : archive.load(id);
  const here = await find();
  // It may have been begun on another device.
  const { game, problem } = here.game ? here : await syncBriefly().then(find);
  if (game) return controller.resume(game.id);
  // A set that was left between two of its words has no unfinished game.
  const last = id === true ? await archive.latest("finished", named) : undefined;
  if (last && hasNext(last)) return controller.resume(last.id).then(() => controller.playAgain());
  const none = named
    ? t.terminalErrors.resume.noneOf({ title: nameOfGame(t, named) })
    : t.terminalErrors.resume.none();
  const message = id === true ? none : t.terminalErrors.resume.unknown({ id: quoted(id) });
  throw new CommandError("nothing-to-resume", t.say(problem ?? message));
}

/** A set that is resumed under another player's name goes to that player's sheet. */
async function handOver({ controller, judge, game }: Session, name: string | undefined) {
  const { rules, source } = game();
  if (!name || !setOf({ source }) || playerOf({ source }).name === name) return;
  const options = { challenge: judge.query.challenge };
  await controller.open({ game: rules.game, options, player: { name } });
}

/** Gives the id that asks for the words of `--words` or `--list`. */
async function loadOwnWords(
  rules: Rules,
  { session, flags, style }: StartContext,
): Promise<string> {
  const { listToDeal } = await import("../lists/load.ts");
  const { id, count, notices } = await listToDeal(flags, rules, session.archive);
  const loaded = t.terminal.loaded({ count });
  if (style === "plain") print(t.terminal.loading(), `   ${loaded}`);
  else session.announce(loaded);
  for (const notice of notices) session.announce(notice);
  return id;
}

/** Only the very first download of past answers can take long enough to notice. */
async function explainingDelay(opening: Promise<void>): Promise<StartResult> {
  const explain = () => process.stderr.isTTY && warn(t.terminal.slow());
  const timer = setTimeout(explain, NOTICEABLE_MILLISECONDS);
  await opening.finally(() => clearTimeout(timer));
  return "game";
}

/**
 * A player goes on with a seed or challenge that is under way, and replays one that is over. A
 * program always gets a deal of its own, since it may be one of many that play the same seed.
 */
async function openAsked(
  request: GameRequest,
  { session, input, style }: StartContext,
): Promise<void> {
  if (input.isTerminal && style !== "json") {
    await session.controller.open(request);
    if (!session.game().finished) return;
  }
  await session.controller.open({ ...request, afresh: true });
}

export function checkReadingFlags(flags: GameFlags): void {
  const stray = READING_FLAGS.find((name) => flags[name] !== undefined);
  if (stray && flags.words === undefined)
    throw wrongUsage(t.terminalErrors.readingWithoutFile({ flag: stray }));
}

/** `named` is undefined when no command was: the first game, or any for `--resume`. */
export async function openFromFlags(
  named: GameName | undefined,
  start: StartContext,
): Promise<StartResult> {
  const { session, input, flags, style } = start;
  const hasOwnWords = (flags.words ?? flags.list) !== undefined;
  const options = { ...flags, words: hasOwnWords ? ANY_FILE : undefined };
  checkReadingFlags(flags);
  if (flags.resume !== undefined) {
    const [name] = Object.keys(parseOptions(options));
    if (name) throw wrongUsage(t.terminalErrors.resume.withOption({ name }));
    return explainingDelay(
      resume(session, flags.resume, named).then(() => handOver(session, flags.as)),
    );
  }
  const game = named ?? GAMES[0];
  // Wrong usage is reported before a file is read.
  const setup = checkRequest({ game, options }, session);
  if (hasOwnWords) options.words = await loadOwnWords(setup.rules, start);
  const request = { game, options, player: { name: flags.as } };
  const open = () => openAsked(request, start);
  const isSkipped = flags.json || (flags.yes ?? savedPreferences().welcome === false);
  if (isSkipped || transcriptOf(setup.rules).isScripted) return explainingDelay(open());

  // Only a plain random deal cannot fail and was never begun. It may need a download, so it goes
  // on behind the welcome.
  const isPlain = setup.source.kind === "random" && !setup.words;
  if (!isPlain) await open();
  if (session.controller.state.game?.begun) return "game";
  const isBack = input.isTerminal && (await session.archive.catalog()).summaries.length > 0;
  const shortcuts = isPlain && isBack ? await shortcutsFor(session, setup.rules, named) : [];
  // A word of the player's own brings its length with it.
  if (setup.anyLength) setup.rules = session.game().rules;
  const answer = welcome(
    { setup, isBack, shortcuts, tiles: style === "screen" },
    input,
    paletteFor(flags),
  );
  const behind = isPlain && shortcuts.length === 0 ? open() : undefined;
  const chosen = await answer;
  if (chosen === true) return isPlain ? explainingDelay(behind ?? open()) : "game";
  if (chosen === false) return undefined;
  return chosen.open ? explainingDelay(chosen.open()) : request;
}
