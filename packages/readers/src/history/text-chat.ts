/** Who wrote what in a chat of plain text: an export, a copy from the screen, or a typed list. */
import { type Day, localDay } from "@wordie/core";
import { parseString } from "whatsapp-chat-parser";
import { searchHeadline, sectionsOf } from "../paste/shares.ts";
import { dayIn, isDayFirst } from "./dates.ts";
import { isRecap } from "./discord-recap.ts";
import { type Conversation, type Message, tidyName } from "./messages.ts";

const hasHeadline = (text: string) => searchHeadline(text) >= 0;

/** The stamps that the parser reads. It takes other words after a time for part of the name. */
const WHATSAPP_STAMP =
  /\[?\d{1,4}[-/.]\d\d?[-/.]\d{1,4},? \d\d?[:.]\d\d(?:[:.]\d\d)?(?: [ap]\.? ?m\.?)?(?:\]| -|:) /;
const NEXT_MESSAGE = new RegExp(`\\n(?=${WHATSAPP_STAMP.source})`, "gi");
const WHATSAPP = new RegExp(`^\\s*${WHATSAPP_STAMP.source}`, "i");
/** In characters. The parser keeps several copies of all that it is given. */
const PART = 100_000;

function exportedByWhatsApp(text: string): Message[] {
  if (!WHATSAPP.test(text)) return [];
  const [messages, senders] = [[] as Message[], new Map<string | null, string | undefined>()];
  for (let start = 0, end = 0; start < text.length; start = end) {
    NEXT_MESSAGE.lastIndex = start + PART;
    end = NEXT_MESSAGE.exec(text)?.index ?? text.length;
    for (const { author, message, date } of parseString(text.slice(start, end).trimStart())) {
      const isNew = !senders.has(author);
      if (isNew) senders.set(author, tidyName(author?.replace(/^– /, "")));
      // Most messages are chatter, and all that matters of those is who is in the chat.
      if (!isNew && !hasHeadline(message)) continue;
      const day = Number.isNaN(+date) ? undefined : localDay(date);
      messages.push({ name: senders.get(author), text: message, day });
    }
  }
  return messages;
}

/** How a line shows that a message begins: who sent it, when, and where its text starts. */
type Opening = (line: string, next: string) => (Message & { date?: string }) | undefined;

const STAMP = /^\s{0,8}(?:\[([^\]]{6,50})\]:?|((?:\p{L}{1,9}[.,]? )?\p{Nd}.{5,45}?)(?: [-–]|:))\s/u;
const TIME = /(?<!\p{Nd})\p{Nd}{1,2}(?:[:.]|\s?h\s?)\p{Nd}{2}(?!\p{Nd})/u;
const SPAN = /^\d\d?[:.]\d\d ?[-–] ?\d\d?[:.]\d\d$/;
const NUMBERS = /\p{Nd}+/gu;
const SENDER = /^(.{1,100}?)\s?[:：](?:\s|$)/u;

/** WhatsApp's messages when copied, or with a date in words or another script. */
const stamped: Opening = (line) => {
  const [whole = "", bracketed, bare] = STAMP.exec(line) ?? [];
  const stamp = bracketed ?? bare ?? "";
  const isStamp = TIME.test(stamp) && (stamp.match(NUMBERS)?.length ?? 0) >= (bare ? 4 : 2);
  if (!isStamp || SPAN.test(stamp) || /wordle\W{0,4}\d/i.test(stamp)) return undefined;
  const rest = line.slice(whole.length);
  const [sender = "", name] = SENDER.exec(rest) ?? [];
  return { name: tidyName(name), text: rest.slice(sender.length) };
};

/** Quotations, squares, links, dates, times and scores such as WordleBot's are nobody's name. */
const NO_NAME = /^>|[“„«🟩🟧🟨🟦🟥⬛⬜]|_square|https?:|\d[/:]\d|X\/6|\d,? 20\d\d|^\W*archive\b/iu;
const isSender = (text = "") => /[\p{L}\p{N}\p{So}]/u.test(text) && !NO_NAME.test(text);
const isName = (text = "") => isSender(text) && !/^\W*wordle/i.test(text);

/** Discord, Slack and Telegram: "Ann — Today at 8:14 AM", "Ann  8:14 AM", "Ann, [03.02.25 08:14]". */
const BYLINE = /^(.{1,40}?)(?: — |, \[|\s{2,8}\[?(?=\d\d?:))(.{0,30}\d:\d\d.{0,8})$/u;
/** A copy from Discord breaks its byline after the name, and after an app's badge. */
const BROKEN_BYLINE = /\n(?:(?:APP|BOT) ?\n)? ?— (?=.{0,30}\d:\d\d)/g;
/** Slack has the code of a member's status emoji before the time. */
const STATUS = /^:[\w+-]{1,40}: +(?=\d\d?:\d\d(?: ?[AP]M)?\s*$)/i;
/** Slack puts the time under the name, and exports of iMessage put the name under the time. */
const CLOCK = /^\[?\d{1,2}:\d\d(?: ?[AP]M)?\]?\s*$/i;
const DATED = /^(?:\p{L}{3} \d\d?, 20\d\d) +\d{1,2}:\d\d:\d\d [AP]M/u;
/** An export of Discord: "[2/3/2025 8:14 AM] Ann". */
const TIME_FIRST = /^\[([^\]]{4,24}\d:\d\d[^\]]{0,6})\] ([^:]{1,40}?)(?: \(pinned\))?$/;
/** An export of LINE has columns, and puts a message of several lines in quotes. */
export const LINE_COLUMNS = /^\d\d?:\d\d(?: ?[AP]M)?\t([^\t\n]{1,40})\t"?/m;

/** A line that has only a name and a time. */
const bylined: Opening = (line, next) => {
  if (STATUS.test(line)) return undefined;
  const [opening, columned] = LINE_COLUMNS.exec(line) ?? [];
  if (opening) return { name: tidyName(columned), text: line.slice(opening.length) };
  const [, sent, exported] = TIME_FIRST.exec(line) ?? [];
  if (sent) return { name: tidyName(exported), text: "", date: sent };
  const beside = CLOCK.test(next.replace(STATUS, "")) ? line : DATED.test(line) ? next : undefined;
  const [, name, date = ""] =
    beside && beside.length <= 40 ? [line, beside] : (BYLINE.exec(line) ?? []);
  return isSender(name) ? { name: tidyName(name), text: "", date } : undefined;
};

/** "Ann: Wordle 1,325 4/6". */
const labelled: Opening = (line) => {
  const [sender = "", name = ""] = SENDER.exec(line) ?? [];
  const text = line.slice(sender.length);
  const isLabel = isName(name) && !/^\d+\/\d/.test(text) && !/#\d+$/.test(name);
  return isLabel ? { name: tidyName(name), text } : undefined;
};

/** Telegram on a Mac: "> Ann:", over a message that is not marked as a quotation would be. */
const angled: Opening = (line, next) => {
  const name = /^> (.{1,60}):\s*$/.exec(line)?.[1];
  return isName(name) && !next.startsWith(">") ? { name: tidyName(name), text: "" } : undefined;
};

function split(lines: readonly string[], opening: Opening, today?: Day): Message[] {
  const messages: NonNullable<ReturnType<Opening>>[] = [{ text: "" }];
  for (const [i, line] of lines.entries()) {
    const opened = opening(line, lines[i + 1] ?? "");
    if (opened) messages.push(opened);
    else (messages.at(-1) as Message).text += `\n${line}`;
  }
  const dates = messages.flatMap(({ date }) => date ?? []);
  // Of Discord's languages, only American English has the month first, and it has AM and PM.
  const dayFirst = isDayFirst(dates) ?? !dates.some((date) => /[AP]M/.test(date));
  for (const message of messages) {
    if (message.date && isRecap(message.text)) message.day = dayIn(message.date, dayFirst, today);
  }
  return messages;
}

/** Each word has a capital, or is in a script without them. Most remarks are not so. */
const CAPITALISED =
  /^(?:[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*(?: (?:(?:de|da|del|van|von|der|la) ){0,2}|$)){1,4}[\p{So}\p{M}]*$/u;

/** Nothing but its meaning tells "Phew" from "Ann", so these are what people say of a result. */
const REMARKS = new Set(
  `phew whew lucky unlucky luck fluke finally close tough tricky hard easy nice wow yay yes yess no
  nope oops ouch oof ugh argh yikes damn dang darn boo boom meh hmm lol omg wtf haha woohoo hooray
  whoa wahoo brutal rough great good bad awful terrible sorry thanks oh ah barely nailed got failed
  fail genius magnificent impressive splendid amazing brilliant annoying sigh again another today
  yesterday morning monday tuesday wednesday thursday friday saturday sunday results scores my
  blimey gosh geez jeez eek hurrah bingo result nearly almost just not too very what that
  this well stumped ridiculous stupid sneaky weird interesting solved done ok okay cheers
  uf uff casi suerte difícil fácil hoy ayer vaya toma bien ufa quase sorte hoje ontem nossa boa
  ouf enfin facile dur bravo chance puh knapp endlich glück schwer leicht heute gestern geschafft`.split(
    /\s+/,
  ),
);

/** "Phew" and "Lucky Guess" are remarks. So is "Lucky", but "Ann Close" is a name. */
const isRemark = (text: string) => REMARKS.has(/\p{L}+/u.exec(text)?.[0].toLowerCase() ?? "");
const mayBeName = (text: string) => text.length <= 40 && isName(text) && !isRemark(text);
const looksLikeName = (text: string) => mayBeName(text) && CAPITALISED.test(text);

/** A result, and the lines between the result before it and its own. */
interface Caption {
  above: string[];
  /** What its own line has before it. */
  beside: string;
  text: string;
}

function captionsOf(lines: readonly string[]): Caption[] {
  const captions: Caption[] = [];
  let above: string[] = [];
  for (const line of lines) {
    const at = searchHeadline(line);
    const last = captions.at(-1);
    if (at >= 0) {
      captions.push({ above, beside: line.slice(0, at), text: line.slice(at) });
      above = [];
    } else {
      above.push(line.trim());
      if (last) last.text += `\n${line}`;
    }
  }
  return captions;
}

function countsOf(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Results with only a name above or before each, and perhaps a remark under the name. */
function captioned(lines: readonly string[]): Conversation {
  const captions = captionsOf(lines);
  const names = countsOf(captions.flatMap(({ above }) => above.filter(looksLikeName)));
  const puzzleOf = ({ text }: Caption) => {
    const { game, number } = sectionsOf(text)[1]?.headline ?? {};
    return `${game} ${number}`;
  };
  const puzzles = countsOf(captions.map(puzzleOf));

  /** Of the last lines that could be names, the one that is used most, or else the first. */
  function nameAbove({ above }: Caption): string | undefined {
    const end = above.findLastIndex(looksLikeName) + 1;
    const start = above.slice(0, end).findLastIndex((line) => !looksLikeName(line)) + 1;
    return above.slice(start, end).sort((a, b) => (names.get(b) ?? 0) - (names.get(a) ?? 0))[0];
  }

  /** "mum" or "ann_92" is a name only over a puzzle that has two results, and so two players. */
  function isNickname(text: string, caption: Caption): boolean {
    const isShort = text.split(" ").length <= (names.size > 0 ? 1 : 2) && !/[!?]/.test(text);
    return isShort && mayBeName(text) && (puzzles.get(puzzleOf(caption)) ?? 0) > 1;
  }

  // A group's results begin with a name, or have a puzzle twice. Else the lines above are remarks.
  const isAlone =
    puzzles.size === captions.length &&
    captions[0] &&
    !nameAbove(captions[0]) &&
    !captions[0].beside.trim();

  let name: string | undefined;
  const messages = captions.map((caption): Message => {
    const { above, beside, text } = caption;
    const label = beside.length > 50 ? "" : beside.replace(/[\s,;\-–—]+$/, "").trim();
    if (looksLikeName(label) || isNickname(label, caption)) {
      name = tidyName(label);
      return { name, text, mayBeTitle: beside.trimStart() === `${label} ` };
    }
    const nearest = above.findLast(Boolean) ?? "";
    const found = nameAbove(caption) ?? (isNickname(nearest, caption) ? nearest : undefined);
    if (!isAlone) name = tidyName(found) ?? name;
    return { name, text: beside + text };
  });

  // A name is borne out by coming again, or by a puzzle that all played once, with no rival line.
  const uses = countsOf(messages.flatMap(({ name }) => name ?? []));
  const areAllOnce = [...uses.values()].every((count) => count === 1);
  const unsureNames = captions.flatMap((caption, i) => {
    const { name = "" } = messages[i] ?? {};
    const isShared = (puzzles.get(puzzleOf(caption)) ?? 0) > 1;
    const isBorneOut = areAllOnce && isShared && caption.above.filter(looksLikeName).length < 2;
    return uses.size > 1 && uses.get(name) === 1 && !isBorneOut ? name : [];
  });
  return { messages, unsureNames, hasSenders: false };
}

/** A text's messages, by the surest way in which it names their senders. */
export function readTextChat(text: string, today?: Day): Conversation {
  const hasPosts = (messages: readonly Message[]) =>
    messages.some(({ name, text }) => name && (hasHeadline(text) || isRecap(text)));
  const exported = exportedByWhatsApp(text);
  if (hasPosts(exported)) return { messages: exported, hasSenders: true };
  const lines = text.replace(BROKEN_BYLINE, " — ").match(/\S.*/g) ?? [];
  for (const opening of [stamped, bylined, angled, labelled]) {
    const messages = split(lines, opening, today);
    if (!hasPosts(messages)) continue;
    // "Phew: Wordle 1,500 3/6" has the form of a name and its message.
    const labels = countsOf(opening === labelled ? messages.flatMap(({ name }) => name ?? []) : []);
    const unsureNames = [...labels.keys()].filter(
      (name) => labels.get(name) === 1 && isRemark(name),
    );
    return { messages, unsureNames, hasSenders: opening === stamped };
  }
  const chat = captioned(text.split("\n"));
  return chat.messages.length > 0 ? chat : { messages: [{ text }], hasSenders: false };
}
