/** Who wrote what in the JSON exports of Telegram, Slack, Messenger and Discord. */
import { localDay, parseJson } from "@wordie/core";
import * as v from "valibot";
import { searchHeadline } from "../paste/shares.ts";
import { dayIn } from "./dates.ts";
import { type Conversation, type Message, tidyName } from "./messages.ts";
import { readTable } from "./sheet.ts";

interface Sent extends Message {
  /** The sender's, which stays when they change their name. */
  id?: string | undefined;
  time: number;
}

/** The last name that each id was seen with. */
type Names = Map<string, string>;

const words = v.nullish(v.string(), "");
const id = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), "");
const instant = v.pipe(v.number(), v.minValue(0), v.maxValue(1e13));

const telegram = v.object({
  type: v.picklist(["message", "service"]),
  date: words,
  from: words,
  from_id: id,
  forwarded_from: v.optional(v.nullable(v.string())),
  text: v.union([
    v.string(),
    v.array(v.union([v.string(), v.object({ type: v.string(), text: v.string() })])),
  ]),
});

function ofTelegram(message: v.InferOutput<typeof telegram>): Sent {
  const pieces = [message.text].flat().map((piece) => {
    if (typeof piece === "string") return piece;
    return piece.type === "blockquote" ? `\n${piece.text.replace(/^/gm, "> ")}\n` : piece.text;
  });
  const { from, forwarded_from: origin = from } = message;
  return {
    id: message.from_id,
    name: from,
    text: pieces.join(""),
    time: Date.parse(message.date),
    day: dayIn(message.date, true),
    isForwarded: origin !== from,
  };
}

const profile = v.object({ real_name: words, display_name: words, name: words });
const slackUser = v.object({ id: v.string(), name: words, real_name: words, profile });
const slack = v.object({
  ts: v.pipe(
    v.string(),
    v.transform((ts) => Number(ts) * 1000),
    instant,
  ),
  text: words,
  user: words,
  subtype: words,
  user_profile: v.nullish(profile),
});
const nameOfProfile = ({ real_name, display_name, name }: v.InferOutput<typeof profile>) =>
  real_name || display_name || name;
/** The other subtypes are notices, bots' posts, and the records of edits. */
const WRITTEN = ["", "thread_broadcast", "file_share", "me_message"];

function ofSlack({ ts, text, user, subtype, user_profile }: v.InferOutput<typeof slack>): Sent {
  if (!WRITTEN.includes(subtype)) return { text: "", time: ts };
  return {
    id: user,
    name: user_profile ? nameOfProfile(user_profile) : undefined,
    text: text.replaceAll("&gt;", ">"),
    time: ts,
    day: localDay(new Date(ts)),
  };
}

/** Messenger writes each byte of UTF-8 as a character of its own. */
const misencoded = v.pipe(
  words,
  v.transform((text) =>
    text.replace(/(?:[\xc2-\xf4][\x80-\xbf]{1,3})+/g, (run) =>
      new TextDecoder().decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0))),
    ),
  ),
);
const messenger = v.object({ sender_name: misencoded, timestamp_ms: instant, content: misencoded });
/** Its encrypted chats are exported apart, with other keys and sound text. */
const encrypted = v.object({ senderName: v.string(), timestamp: instant, text: words });

const ofMessenger = (name: string, text: string, time: number): Sent => ({
  name,
  text,
  time,
  day: localDay(new Date(time)),
});

/** As DiscordChatExporter writes a member, or as Discord's own API does. */
const member = v.pipe(
  v.object({ id, nickname: words, global_name: words, name: words, username: words }),
  v.transform((one) => ({
    id: one.id,
    name: one.nickname || one.global_name || one.name || one.username,
  })),
);
const discord = v.object({
  author: member,
  content: v.string(),
  timestamp: words,
  mentions: v.nullish(v.array(member), []),
});

function ofDiscord(message: v.InferOutput<typeof discord>, names: Names): Sent {
  const { author, content, timestamp, mentions } = message;
  for (const { id, name } of mentions) if (name) names.set(id, name);
  return { ...author, text: content, time: Date.parse(timestamp), day: dayIn(timestamp, true) };
}

function sentIn(record: Record<string, unknown>, names: Names): Sent | undefined {
  function as<Schema extends v.GenericSchema>(key: string, schema: Schema) {
    const parsed = key in record ? v.safeParse(schema, record) : undefined;
    return parsed?.success ? (parsed.output as v.InferOutput<Schema>) : undefined;
  }
  const ofTelegrams = as("from", telegram) ?? as("actor", telegram);
  if (ofTelegrams) return ofTelegram(ofTelegrams);
  const ofSlacks = as("ts", slack);
  if (ofSlacks) return ofSlack(ofSlacks);
  const ofDiscords = as("author", discord);
  if (ofDiscords) return ofDiscord(ofDiscords, names);
  const plain = as("sender_name", messenger);
  if (plain) return ofMessenger(plain.sender_name, plain.content, plain.timestamp_ms);
  const secret = as("senderName", encrypted);
  if (secret) return ofMessenger(secret.senderName, secret.text, secret.timestamp);
  const user = as("profile", slackUser);
  if (user)
    names.set(user.id, nameOfProfile(user.profile) || nameOfProfile({ ...user, display_name: "" }));
  return undefined;
}

const DEEPEST = 6;

/** Messages are in lists, which may be in a chat, in a list of chats, or in a list of files. */
function recordsIn(value: unknown, depth = 0): Record<string, unknown>[] {
  if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((item) => recordsIn(item, depth + 1));
  const record = value as Record<string, unknown>;
  const [only, ...more] = Object.values(record);
  const wrapped = more.length === 0 && Array.isArray(only) ? only : undefined;
  const inner = record.messages ?? record.chats ?? record.list ?? wrapped;
  return inner ? recordsIn(inner, depth + 1) : [record];
}

/** One name for each id, and another for each of two people who have the same. */
function withNames(sent: readonly Sent[], names: Names): Message[] {
  for (const { id, name } of sent) if (id && name) names.set(id, name);
  const [shown, uses] = [new Map<string, string>(), new Map<string, number>()];
  function nameOf(id: string): string {
    const known = shown.get(id);
    if (known) return known;
    const name = tidyName(names.get(id)) ?? tidyName(id) ?? "?";
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    shown.set(id, count > 1 ? `${name} (${count})` : name);
    return nameOf(id);
  }
  return sent.map((message) => ({
    ...message,
    name: message.id ? nameOf(message.id) : tidyName(message.name),
    text: message.text.replace(/<@!?(\w{1,30})>/g, (_, id) => `@${nameOf(id)}`),
  }));
}

const MOST_FIELDS = 100;

/** Records that no app is known to write are rows of a table, whose fields are its columns. */
function tableOf(records: readonly Record<string, unknown>[]): string[][] {
  const fields = [...new Set(records.flatMap(Object.keys))].slice(0, MOST_FIELDS);
  const cellOf = (value: unknown) => (typeof value === "object" ? "" : String(value ?? ""));
  return [fields, ...records.map((record) => fields.map((field) => cellOf(record[field])))];
}

export const isJson = (text: string) => /^\s*(?:\{\s*["}]|\[\s*[{["\]])/.test(text);

/** Nothing if the text is damaged, or does not say who wrote what. */
export function readJsonChat(text: string): Conversation | undefined {
  // Some tools write a record on each line, with no list round them.
  const value = parseJson(`[${text.replace(/\}\r?\n(?=\{)/g, "},")}]`);
  if (value === undefined) return undefined;
  const [records, names] = [recordsIn(value), new Map<string, string>()];
  const read = records.map((record) => sentIn(record, names));
  const sent = read.filter((message) => message !== undefined);
  if (sent.length === 0) return readTable(tableOf(records));
  const hasResult = ({ text, content = text }: Record<string, unknown>) =>
    typeof content === "string" && searchHeadline(content) >= 0;
  if (records.some((record, i) => !read[i] && hasResult(record))) return undefined;
  // Messenger and Discord's API list the newest first, and a player's first post is what counts.
  sent.sort((a, b) => a.time - b.time || 0);
  return { messages: withNames(sent, names), hasSenders: true };
}
