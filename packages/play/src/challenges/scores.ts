/** Score sheets: those that were sent back, beside the games of the same set played here. */

import {
  type Challenge,
  type Game,
  readChallenge,
  type View,
  viewOf,
  writeChallenge,
} from "@wordie/core";
import {
  checkedName,
  compareGames,
  isSameSet,
  playedBy,
  roundKeysOf,
  roundsOf,
  senderOf,
  setIdOf,
} from "@wordie/core/deal";
import { kindOf, type LastRace, statusOf } from "@wordie/core/rules";
import { challengesText, nameOfGame, scoreOf, type Translator } from "@wordie/messages";
import { checked, unlessRefused } from "../checked.ts";
import type { Platform } from "../platform.ts";
import type { ScoreTable } from "./score-table.ts";
import { progressIn, type SetPlayer } from "./sets.ts";

export interface Score extends Pick<View, "guesses"> {
  won: boolean;
  /** Guesses made; in Hangman, wrong ones. */
  turns: number;
  hints: number;
  /** Such as `3/5`. */
  score: string;
}

export interface Scorer {
  name: string;
  /** Whether these are the games on this device. */
  isOwn: boolean;
  /** For each game of the set; null if they did not finish it. */
  scores: (Score | null)[];
  won: number;
  hints: number;
  /** The games in which they did better than everyone else. */
  points: number;
  /** From 1: by words found, then by fewer turns on those, then by fewer hints. Equals share one. */
  rank: number;
}

export interface Scores {
  id: string;
  title: string;
  /** Those that it was made from. */
  codes: string[];
  /** Each game's secrets, as they are written. */
  words: string[];
  /** Whether some game is not over on this device, so that its word would be given away. */
  spoils: boolean;
  players: Scorer[];
  /** Who is ahead, where there are two or more. */
  verdict?: string | undefined;
}

/** Every code in a message, or in many: bare, in a link or in a command. */
export function codesIn(pasted: string): string[] {
  const codes = pasted.toLowerCase().match(/\b(?!\d+\b)[1-9][0-9a-hjkmnp-tv-z]{10,}\b/g);
  return [...new Set(codes)];
}

/** Each game of a challenge as it is dealt, and the one that counts for it here, if that is over. */
async function gamesOf(challenge: Challenge, code: string, platform: Platform, player?: SetPlayer) {
  const all = await progressIn(challenge, code, platform, player);
  const own = all.map(({ begun }) => (begun && statusOf(begun) !== "playing" ? begun : undefined));
  return { dealt: all.map(({ fresh }) => fresh), own };
}

function scoreFor(t: Translator, game: Game): Score {
  const view = viewOf(game);
  const { status, guesses, hintsUsed: hints } = view;
  const turns = kindOf(game.rules).turnsUsed(game);
  return { won: status === "won", turns, hints, guesses, score: scoreOf(t, view) };
}

type Entrant = Pick<Scorer, "name" | "isOwn"> & { games: (Game | undefined)[] };

/** A game takes its point if someone else played it too, and it beat them all. */
function pointsOf(games: Entrant["games"], others: Pick<Entrant, "games">[]): number {
  return games.filter((game, i) => {
    const rivals = others.flatMap((other) => other.games[i] ?? []);
    return game && rivals.length > 0 && rivals.every((rival) => compareGames(game, rival) > 0);
  }).length;
}

type Unranked = Omit<Scorer, "rank">;

function scorerOf(t: Translator, { games, ...who }: Entrant, others: Entrant[]): Unranked {
  const scores = games.map((game) => (game ? scoreFor(t, game) : null));
  const hints = scores.reduce((sum, score) => sum + (score?.hints ?? 0), 0);
  const won = scores.filter((score) => score?.won).length;
  return { ...who, scores, won, hints, points: pointsOf(games, others) };
}

/** Turns on a lost word do not count, or giving up at once would beat trying. */
function ranked(players: readonly Unranked[]): Scorer[] {
  const turnsOf = ({ scores }: Unranked) =>
    scores.reduce((sum, score) => sum + (score?.won ? score.turns : 0), 0);
  const isAhead = (a: Unranked, b: Unranked) =>
    (b.won - a.won || turnsOf(a) - turnsOf(b) || a.hints - b.hints) < 0;
  return players.map((player) => ({
    ...player,
    rank: 1 + players.filter((other) => isAhead(other, player)).length,
  }));
}

/** Whether one sheet has every game of another. Two pupils of one name will have played differently. */
function holdsAllOf(one: Entrant, other: Entrant): boolean {
  const movesOf = (game: Game | undefined) => JSON.stringify(game?.moves);
  return (
    one.name.toLowerCase() === other.name.toLowerCase() &&
    other.games.every((game, i) => !game || movesOf(game) === movesOf(one.games[i]))
  );
}

/** A sheet that was sent unfinished gives way to a later one, whichever is opened first. */
function latestOf(sheets: readonly Entrant[]): Entrant[] {
  return sheets.filter(
    (sheet, i) =>
      !sheets.some((other, j) => holdsAllOf(other, sheet) && (j < i || !holdsAllOf(sheet, other))),
  );
}

function verdictOn(t: Translator, players: Scorer[]): string | undefined {
  const [first, second] = players.toSorted((a, b) => b.points - a.points);
  if (!first || !second || players.length > 2) return undefined;
  const leader = first.points === second.points ? "none" : first.isOwn ? "own" : "other";
  return challengesText(t).scores.verdict({
    leader,
    name: first.name,
    points: first.points,
    against: second.points,
  });
}

type Sent = { code: string; challenge: Challenge };

/** Sheets from before and after a correction share a table, with a row for the words of each. */
async function scoresOfSet(
  t: Translator,
  sent: [Sent, ...Sent[]],
  platform: Platform,
  player?: SetPlayer,
): Promise<Scores> {
  const [{ challenge }] = sent;
  const rows = new Map<string, { dealt: Game; own: Game | undefined }>();
  for (const version of new Map(sent.map((one) => [setIdOf(one.challenge), one])).values()) {
    const { dealt, own } = await gamesOf(version.challenge, version.code, platform, player);
    for (const [i, key] of roundKeysOf(version.challenge).entries()) {
      if (!rows.has(key)) rows.set(key, { dealt: dealt[i] as Game, own: own[i] });
    }
  }
  const dealt = Array.from(rows.values(), (row) => row.dealt);
  const own = Array.from(rows.values(), (row) => row.own);
  const senders = sent.filter((one) => one.challenge.sender);
  const sheets = senders.map(({ challenge, code }, index): Entrant => {
    const rivals = roundsOf(challenge, code).map(({ source }) => source.rival);
    const unnamed = challengesText(t).scores.unnamed({ number: index + 1, count: senders.length });
    const keys = roundKeysOf(challenge);
    const games = Array.from(rows, ([key, row]) => {
      const rival = rivals[keys.indexOf(key)];
      return rival && playedBy(rival, row.dealt);
    });
    return { name: challenge.sender?.name ?? unnamed, isOwn: false, games };
  });
  const entrants = latestOf(sheets);
  if (own.some(Boolean))
    entrants.unshift({ name: challengesText(t).scores.own(), isOwn: true, games: own });
  const players = ranked(entrants.map((one, i) => scorerOf(t, one, entrants.toSpliced(i, 1))));
  return {
    id: setIdOf(challenge),
    title: challenge.title ?? nameOfGame(t, challenge.rules.game),
    codes: sent.map(({ code }) => code),
    words: dealt.map(({ secrets, written = secrets }) => written.join(", ")),
    spoils: !own.every(Boolean),
    players,
    verdict: verdictOn(t, players),
  };
}

/** The games of a set that the player here and its sender each took, if both have played. */
export async function pointsIn(code: string, platform: Platform, player?: SetPlayer) {
  const challenge = readChallenge(code);
  const { dealt, own } = await gamesOf(challenge, code, platform, player);
  if (!challenge.sender || !own.some(Boolean)) return undefined;
  const sent = roundsOf(challenge, code).map(
    ({ source: { rival } }, i) => rival && playedBy(rival, dealt[i] as Game),
  );
  return { own: pointsOf(own, [{ games: sent }]), other: pointsOf(sent, [{ games: own }]) };
}

/** A table for each set among the codes. One that cannot be read costs none of the others. */
export async function scoresOf(
  t: Translator,
  codes: readonly string[],
  platform: Platform,
  player?: SetPlayer,
) {
  const sets: [Sent, ...Sent[]][] = [];
  const problems = codes.length > 0 ? [] : [challengesText(t).scores.noCode()];
  for (const code of codes) {
    const { value: challenge, problem = "" } = checked(t, () => readChallenge(code));
    if (challenge) {
      const set = sets.find((sent) => sent.some((one) => isSameSet(one.challenge, challenge)));
      if (set) set.push({ code, challenge });
      else sets.push([{ code, challenge }]);
    } else problems.push(challengesText(t).scores.unreadable({ start: code.slice(0, 8), problem }));
  }
  const tables = await Promise.all(sets.map((sent) => scoresOfSet(t, sent, platform, player)));
  return { tables, problems };
}

/** A row for each player, best first. A word that nobody has played stays a number. */
export function rankedTableOf({ words, players }: Scores): ScoreTable {
  return {
    words: words.map((word, i) => (players.some(({ scores }) => scores[i]) ? word : `${i + 1}`)),
    players: players
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ name, rank, hints, scores }) => ({ name, rank, hints, scores })),
  };
}

/** A player's whole set, in a sentence. */
export function describeScorer(
  t: Translator,
  scorer: Pick<Scorer, "name" | "won" | "hints" | "scores">,
): string {
  const { name, won, hints, scores } = scorer;
  const played = scores.filter(Boolean).length;
  return challengesText(t).scores.summary({
    name,
    won,
    played,
    left: scores.length - played,
    hints,
  });
}

export function describeScore(t: Translator, score: Score | null | undefined): string {
  return score
    ? challengesText(t).scores.score({ score: score.score, hints: score.hints })
    : challengesText(t).scores.unplayed();
}

export interface ScoreSheet {
  /** For a person to read. It gives no word away. */
  text: string;
  /** The code that opens as this sheet, and the one that lets a friend race it. */
  sheet: { value?: string | undefined; problem?: string | undefined };
  race: ScoreSheet["sheet"];
  /** The set with nobody's results. */
  bare: string;
}

/** The player's games of a set, to be signed with any name or none. */
export async function scoreSheetFor(
  t: Translator,
  code: string,
  platform: Platform,
  { player, last }: { player?: SetPlayer | undefined; last?: LastRace | undefined } = {},
): Promise<(name?: string) => ScoreSheet> {
  const challenge = readChallenge(code);
  const { own } = await gamesOf(challenge, code, platform, player);
  const unplayed = own.indexOf(undefined);
  const games = own.slice(0, unplayed < 0 ? own.length : unplayed) as Game[];
  const scores = own.map((_, i) => (games[i] ? scoreFor(t, games[i]) : null));
  const won = scores.filter((score) => score?.won).length;
  const hints = scores.reduce((sum, score) => sum + (score?.hints ?? 0), 0);
  // Whoever reads a sheet has the clues already, and they are most of a code's length.
  const more = challenge.more?.map((round) => ({ ...round, clue: undefined }));
  const bare = writeChallenge({ ...challenge, sender: undefined });
  const unclued = { ...challenge, clue: undefined, more, sheet: true } as const;
  return (name) => {
    const sender = senderOf(
      games,
      unlessRefused(() => checkedName(name)),
    );
    const signed = sender?.name ?? challengesText(t).scores.me();
    const lines = [
      challenge.title ?? nameOfGame(t, challenge.rules.game),
      describeScorer(t, { name: signed, scores, won, hints }),
      ...scores.map((score, i) =>
        challengesText(t).scores.line({ number: i + 1, score: describeScore(t, score) }),
      ),
    ];
    return {
      bare,
      text: lines.join("\n"),
      sheet: checked(t, () => writeChallenge({ ...unclued, sender })),
      race: checked(t, () => writeChallenge({ ...challenge, sender: { ...sender, last } })),
    };
  };
}
