/** Reads a chat in two steps: who wrote which message, and then which results are the writer's. */
import { type Day, groupsOf } from "@wordie/core";
import { type DailyGame, type LeagueGame, puzzleOfDay } from "@wordie/core/league";
import { LANGUAGES, nameOfLanguage, RUN_OF_SQUARES } from "@wordie/core/rules";
import { importsText } from "@wordie/messages";
import { ReadingError } from "../error.ts";
import { isOwnGame, resultIn, searchHeadline, sectionsOf } from "../paste/shares.ts";
import { isRecap, postsOfRecap } from "./discord-recap.ts";
import { isJson, readJsonChat } from "./json-chat.ts";
import { checkLimit, MEGABYTE } from "./limits.ts";
import { type Conversation, type Message, type Post, withPlainSpaces } from "./messages.ts";
import { readSheet } from "./sheet.ts";
import { LINE_COLUMNS, readTextChat } from "./text-chat.ts";

export interface Chat {
  posts: Post[];
  /** Whether it is of several people, and not one player's results with remarks between them. */
  isGroup: boolean;
  /** Results that were quoted, forwarded or talked about, by someone with none for that puzzle. */
  mentioned: number;
  /** Results of a game that is not known, such as a copy of Wordle. */
  unknown: number;
  /** Recaps of Discord's Wordle app that came without the app's name or their date. */
  undated: number;
  /** The numbers of a sheet's rows that could not be read. */
  badRows: number[];
  /** Lines above a result that were taken for names, but may be remarks. */
  unsureNames: string[];
}

/** Stops at the limit, so that a text made of nothing else is refused before any work is done. */
function countUpTo(limit: "lines" | "results", pattern: RegExp, text: string): number {
  let count = 0;
  for (const _ of text.matchAll(pattern)) checkLimit(limit, ++count);
  return count;
}

const SCORES = /[\dx💀-]\\?\/[\d∞](?![\d/])|#\d+ ?:/giu;
const SCORE_CELL = /[,;\t]"?[1-6x]"?(?:[,;\t]|$)/im;
/** A result in a field of YAML, or of JSON with something round it. */
const FIELD = /^[ \t-]{0,20}"?(?:text|content|body)"?: .{0,200}dle\b/m;
const MARKUP = /^\s*<(?:[!?]|(?:html|head|body|div|table|meta)\b)/i;
const DOCUMENT = /^\s*(?:%PDF|\{\\rtf)/;
const EMPTY: Conversation = { messages: [], hasSenders: false };

function conversationIn(given: string, today?: Day): Conversation {
  const text = withPlainSpaces(given).replace(/\r\n?/g, "\n");
  function refuse(why: "webPage" | "unknownJson" | "unknownSheet") {
    // With no score in it, the file's form is not what is wrong with it.
    if (text.search(SCORES) < 0 && !SCORE_CELL.test(text)) return EMPTY;
    throw new ReadingError("bad-history", importsText.coded(why));
  }
  if (MARKUP.test(text) || DOCUMENT.test(text)) return refuse("webPage");
  if (isJson(text)) return readJsonChat(text) ?? refuse("unknownJson");
  if (FIELD.test(text)) return refuse("unknownJson");
  const scores = countUpTo("results", SCORES, text);
  countUpTo("lines", /\S.*/g, text);
  const sheet = readSheet(text);
  if (typeof sheet === "object") return sheet;
  if (sheet === "unknown" && !LINE_COLUMNS.test(text)) return refuse("unknownSheet");
  return scores > 0 ? readTextChat(text, today) : EMPTY;
}

/** All after one of these lines is another's. */
const PASSED_ON =
  /^(?:>>> |[^\p{L}\n]{0,4}(?:forwarded|reenviado|transféré|weitergeleitet|encaminhad[ao])(?: (?:from|de|von|message|many)\b|[^\p{L}\n]{0,4}$)|\{Embed\})/imu;
/** A line of a reply, or what stands in quotes, which is how a phone writes a reaction. */
const QUOTATION =
  /^ {0,4}>.*|[“„«「][^“”„«»」]{0,800}[”“»」]|(?<!\S)"[^"]{0,800}"|(?<!\S)['‘][^'‘’]{0,200}['’](?!\p{L})/gmu;

/** A message as what its writer said, and what they only repeated. */
function partsOf({ text, isForwarded }: Message): { own: string; repeated: string } {
  const end = isForwarded ? 0 : text.search(PASSED_ON);
  let repeated = end < 0 ? "" : text.slice(end);
  const own = (end < 0 ? text : text.slice(0, end)).replace(QUOTATION, (quotation) => {
    repeated += `\n${quotation}`;
    return searchHeadline(quotation) < 0 && !quotation.includes(">") ? quotation : "\n";
  });
  return { own, repeated };
}

/** Wordie names a daily's language in the brackets after the score, as its own speakers call it. */
function gameOf(game: DailyGame, after: string): LeagueGame {
  const notes = (isOwnGame(game) && /\(.*\)/.exec(after.normalize())?.[0]) || "";
  const code = notes && LANGUAGES.slice(1).find((one) => notes.includes(nameOfLanguage(one)));
  return code ? `${game}-${code}` : game;
}

interface Found {
  post: Post;
  /** The middle two have no grid, and a few words after them or more, so may prove to be talk. */
  kind: "shared" | "remarked" | "discussed" | "mentioned";
  /** Copies of the game share as "Bible Wordle 77 3/6". */
  mayBeNamesake?: boolean;
  day?: Day | undefined;
}

const WORDS = /[\p{L}\p{M}]+/gu;
const LONGEST_LINE = 200;
const OF_ANOTHER =
  /@|\b(?:your?|she|her?|his|they|their|tu|ton|dein|du|seu|would|imagine|wish)\b|(?<!today|mine|\bme):\s*$/i;
/** A word, a finished sentence, or a claim: "Yay", "Got it at last!", "I got". */
const REMARK = /^\P{L}*(?:\p{L}+|(?:I )?got|.*[.!,…–—-]|)\P{L}*$/iu;

/** The text round a headline: the line above it, and the rest of its own line. */
interface Context {
  above: string;
  before: string;
  after: string;
}

/** Whether the words round a result leave it the writer's. `isMember` knows the others' names. */
function kindOf(
  post: Post,
  { above, before, after }: Context,
  isMember: (word: string) => boolean,
) {
  const hasMember = (text: string) => text.match(WORDS)?.some(isMember);
  const isIntroduced = above.endsWith(":") && (hasMember(above) || /^from\b/i.test(above));
  // Discord shows what a reply is to on one line, under its writer's name.
  const isRepliedTo = above.startsWith("@") && after.search(RUN_OF_SQUARES) >= 0;
  const isCopied = /^\[.*\].*: $|@/.test(before);
  if (isIntroduced || isRepliedTo || isCopied || hasMember(before)) return "mentioned";
  if (post.marks) return "shared";
  const isOfAnother = OF_ANOTHER.test(before) || OF_ANOTHER.test(after) || hasMember(after);
  if (after.includes("?") || isOfAnother || !REMARK.test(before)) return "mentioned";
  const added = after.match(WORDS)?.length ?? 0;
  if (before.match(WORDS) || added > 2 || /^ ?(?:is|was) /.test(after)) return "discussed";
  return added > 0 ? "remarked" : "shared";
}

/** What a game itself writes after its score. */
const NOTES =
  /^ *(?:misses|fallos|erreurs|Fehler|erros)? *(?:\(.*\))?|https?:\S+|<[^>]*>|\(edited\)|:\w+:/g;

function resultsIn(text: string, message: Message, isMember: (word: string) => boolean): Found[] {
  const { name, day, mayBeTitle } = message;
  const sections = sectionsOf(text);
  return sections.flatMap((section, i): Found | [] => {
    const [game, result] = [section.headline?.game, resultIn(section)];
    if (!game || game === "scoredle" || !result) return [];
    const lines = sections[i - 1]?.body.slice(-LONGEST_LINE).split("\n") ?? [];
    const [before, above] = [lines.pop() ?? "", lines.findLast(Boolean)?.trim() ?? ""];
    const [after = ""] = section.body.slice(0, LONGEST_LINE).split("\n", 1);
    const post = { game: gameOf(game, after), ...result, ...(name && { name }) };
    const mayBeNamesake = game === "wordle" && (mayBeTitle || /\p{L} $/u.test(before));
    return {
      post,
      kind: kindOf(post, { above, before, after: after.replace(NOTES, "") }, isMember),
      mayBeNamesake,
      day,
    };
  });
}

const NEAR_DAYS = 7;

/** A word before "Wordle" is only a remark if the number is near that of the results round it. */
function withoutNamesakes(found: readonly Found[]): Found[] {
  const isSure = ({ post, mayBeNamesake }: Found) => post.game === "wordle" && !mayBeNamesake;
  const sure = found.filter(isSure).map(({ post }) => post.number);
  let passed = 0;
  return found.filter((one) => {
    if (isSure(one)) passed++;
    if (!one.mayBeNamesake) return true;
    const round = sure.slice(Math.max(passed - 2, 0), passed + 2);
    if (one.day) round.push(puzzleOfDay("wordle", one.day));
    return (
      round.length === 0 || round.some((near) => Math.abs(near - one.post.number) <= NEAR_DAYS)
    );
  });
}

const puzzleOf = ({ game, number }: Post) => `${game} ${number}`;
const scoreOf = (post: Post) => `${puzzleOf(post)} ${post.won && post.turns}`;
const gridOf = (post: Post) => `${scoreOf(post)} ${post.marks}`;

/**
 * WhatsApp marks neither a forward nor a reply. So a copy of another's grid gives way to the
 * writer's other result for that puzzle, and a sentence that repeats another's score is only talk.
 */
function ownPosts(found: readonly Found[]): { posts: Post[]; mentioned: number } {
  const firstBy = new Map<string, string | undefined>();
  const [copies, talk] = [new Set<Found>(), new Set<Found>()];
  for (const one of found) {
    const { post, kind } = one;
    const isAnothers = (key: string) => firstBy.has(key) && firstBy.get(key) !== post.name;
    const [score, grid] = [scoreOf(post), gridOf(post)];
    if (kind === "mentioned" || (kind === "discussed" && isAnothers(score))) talk.add(one);
    else {
      if (kind !== "shared" || (post.marks && isAnothers(grid))) copies.add(one);
      for (const key of [score, grid]) if (!firstBy.has(key)) firstBy.set(key, post.name);
    }
  }
  let mentioned = 0;
  for (const same of groupsOf(found, ({ post }) => `${puzzleOf(post)} ${post.name}`).values()) {
    if (same.every((one) => talk.has(one))) mentioned++;
    if (same.every((one) => talk.has(one) || copies.has(one))) continue;
    for (const one of same) if (copies.has(one)) talk.add(one);
  }
  return { posts: found.filter((one) => !talk.has(one)).map(({ post }) => post), mentioned };
}

/** A score out of six over a row of squares. */
const OVER_GRID = /[1-6X]\/6.{0,30}?\s{1,8}[🟩🟨🟧🟦⬛⬜]{5}/gu;
const LONGEST_TITLE = 50;

function countUnknown(text: string): number {
  let count = 0;
  for (const { index } of text.matchAll(OVER_GRID)) {
    const title = text.slice(Math.max(index - LONGEST_TITLE, 0), index + "1/6".length);
    if (searchHeadline(withPlainSpaces(title.slice(title.lastIndexOf("\n") + 1))) < 0) count++;
  }
  return count;
}

const namesOf = (senders: readonly { name?: string | undefined }[]) =>
  new Set(senders.flatMap(({ name }) => name ?? []));

/**
 * Every result of a daily game in a chat, a sheet or pasted text, with whose it is. Nothing else is
 * taken. `today` dates what was copied from a screen as "Yesterday at 7:00".
 */
export function readChat(text: string, today?: Day): Chat {
  checkLimit("chatMegabytes", text.length / MEGABYTE);
  const conversation = conversationIn(text, today);
  const { messages, scores = [], badRows = [], unsureNames = [], hasSenders } = conversation;
  const senders = namesOf(messages);
  const firstNameOf = (name = "") => name.match(WORDS)?.[0] ?? "";
  const members = new Set(Array.from(senders, firstNameOf).filter(({ length }) => length > 1));
  let undated = 0;
  const found = messages.flatMap((message): Found[] => {
    if (isRecap(message.text)) {
      const posts = postsOfRecap(message);
      if (posts.length === 0) undated++;
      return posts.map((post) => ({ post, kind: "shared" }));
    }
    if (message.text.search(SCORES) < 0) return [];
    const isMember = (word: string) => members.has(word) && word !== firstNameOf(message.name);
    const { own, repeated } = partsOf(message);
    const others = repeated ? resultsIn(repeated, message, isMember) : [];
    return [
      ...resultsIn(own, message, isMember),
      ...others.map((one): Found => ({ ...one, kind: "mentioned" })),
    ];
  });
  checkLimit("results", found.length + scores.length);
  const known = withoutNamesakes(found);
  const { posts: written, mentioned } = ownPosts(known);
  // Text is searched whole, since its readers keep only the messages with a known title.
  const texts = isJson(text) || scores.length > 0 ? messages.map((one) => one.text) : [text];
  const unknown = texts.reduce((sum, one) => sum + countUnknown(one), found.length - known.length);
  const posts = [...written, ...scores];
  const players = namesOf(posts).size;
  checkLimit("players", players);
  const isGroup = players > 1 || (hasSenders && senders.size > 1);
  return { posts, isGroup, mentioned, unknown, undated, badRows, unsureNames };
}
