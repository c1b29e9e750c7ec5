import { printable } from "@wordie/core";

export interface Message {
  /** Left out for a notice from the app, and for text before the first name. */
  name?: string;
  text: string;
}

/** How a line shows that a message begins: where its text starts, and who sent it. */
type Opening = (line: string, next: string) => Message | undefined;

/** No date is ever read, as a puzzle's number gives its day. So only a stamp's shape matters. */
const STAMP = /^\s{0,8}(?:\[([^\]]{6,50})\]:?|((?:\p{L}{1,9}[.,]? )?\p{Nd}.{5,45}?)(?: [-–]|:))\s/u;
const TIME = /(?<!\p{Nd})\p{Nd}{1,2}(?:[:.]|\s?h\s?)\p{Nd}{2}(?!\p{Nd})/u;
const SPAN = /^\d\d?[:.]\d\d ?[-–] ?\d\d?[:.]\d\d$/;
const NUMBERS = /\p{Nd}+/gu;
const SENDER = /^(.{1,100}?)\s?[:：](?:\s|$)/u;
const HEADLINE = /wordle\W{0,4}\d/i;

/** An iPhone puts a tilde before a name that is not among its contacts. */
const tidy = (name: string) =>
  printable(name).normalize().replace(/\s+/g, " ").replace(/^ ?~/, "").trim();

function sent(name: string | undefined, text: string): Message {
  const tidied = tidy(name ?? "");
  return tidied ? { name: tidied, text } : { text };
}

/** WhatsApp, exported or copied: "2/3/25, 8:14 AM - Ann: …" or "[03.02.25, 08:14:09] Ann: …". */
const stamped: Opening = (line) => {
  const [whole = "", bracketed, bare] = STAMP.exec(line) ?? [];
  const stamp = bracketed ?? bare ?? "";
  const isStamp = TIME.test(stamp) && (stamp.match(NUMBERS)?.length ?? 0) >= (bare ? 4 : 2);
  if (!isStamp || SPAN.test(stamp) || HEADLINE.test(stamp)) return undefined;
  const rest = line.slice(whole.length);
  const [sender = "", name] = SENDER.exec(rest) ?? [];
  return sent(name, rest.slice(sender.length));
};

/** Squares, links, dates, times and scores such as WordleBot's are nobody's name. */
const NO_NAME = /[🟩🟧🟨🟦⬛⬜]|_square|https?:|\d[/:]\d|\d,? 20\d\d|^\W*(?:wordle|archive\b)/iu;
const isName = (text = "") => /[\p{L}\p{N}\p{So}]/u.test(text) && !NO_NAME.test(text);
/** Discord, Slack and Telegram: "Ann — Today at 8:14 AM", "Ann  8:14 AM", "Ann, [03.02.25 08:14]". */
const BYLINE = /^(.{1,40}?)(?: — .{0,30}|, \[.{0,30}|\s{2,8}\[?)\d{1,2}:\d\d.{0,8}$/u;

/** Slack puts the time under the name, and exports of iMessage put the name under the time. */
const CLOCK = /^\[?\d{1,2}:\d\d(?: ?[AP]M)?\]?\s*$/i;
const DATED = /^(?:\p{L}{3} \d\d?, 20\d\d) +\d{1,2}:\d\d:\d\d [AP]M/u;
/** Exports of Discord and of LINE: "[2/3/2025 8:14 AM] Ann", and "08:14", "Ann" and the text in columns. */
const TIME_FIRST =
  /^\[[^\]]{6,24}\d:\d\d[^\]]{0,6}\] ([^:]{1,40})$|^\d\d?:\d\d(?: ?[AP]M)?\t([^\t]{1,40})\t/;

/** "Ann: Wordle 1,325 4/6", or a line with a name and a time. */
const labelled: Opening = (line, next) => {
  const [opening = "", alone, columned] = TIME_FIRST.exec(line) ?? [];
  if (opening) return sent(alone ?? columned, line.slice(opening.length));
  const beside = CLOCK.test(next) ? line : DATED.test(line) ? next : undefined;
  const author = beside && beside.length <= 40 ? beside : BYLINE.exec(line)?.[1];
  if (isName(author)) return sent(author, "");
  const [sender = "", name] = SENDER.exec(line) ?? [];
  const text = line.slice(sender.length);
  return isName(name) && !/^\d+\/\d/.test(text) ? sent(name, text) : undefined;
};

/** A few words just before a result, on its line or above it. */
const captioned: Opening = (line, next) => {
  const at = line.search(HEADLINE);
  const name = at >= 0 ? line.slice(0, at) : HEADLINE.test(next) ? line : "";
  if (name.length > 40 || !isName(name)) return undefined;
  return sent(name.replace(/[\s\-–—]+$/, ""), line.slice(name.length));
};

function split(lines: readonly string[], opening: Opening): Message[] {
  const messages: Message[] = [{ text: "" }];
  for (const [i, line] of lines.entries()) {
    const opened = opening(line, lines[i + 1] ?? "");
    if (opened) messages.push(opened);
    else (messages.at(-1) as Message).text += `\n${line}`;
  }
  return messages;
}

const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;
const ODD_SPACES = /[\u00a0\u2009\u202f]/g;

/** A text's messages, by the surest way in which it names their senders. */
export function messagesIn(text: string) {
  const lines = text.replace(DIRECTION_MARKS, "").replace(ODD_SPACES, " ").match(/\S.*/g) ?? [];
  for (const [form, opening] of [
    ["stamped", stamped],
    ["labelled", labelled],
  ] as const) {
    const messages = split(lines, opening);
    if (messages.some(({ name, text }) => name && HEADLINE.test(text))) return { form, messages };
  }
  return { form: "captioned" as const, messages: split(lines, captioned) };
}
