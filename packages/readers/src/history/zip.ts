import type { Coded } from "@wordie/core";
import { importsText } from "@wordie/messages";
import { strToU8, Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from "fflate";
import { ReadingError } from "../error.ts";
import { checkLimit, MEGABYTE } from "./limits.ts";

/** Deflate shrinks by at most 1,032 to 1, so one step unpacks to no more than 17 MB. */
const STEP = 16_384;

const isZip = ([p, k, kind = 0]: Uint8Array) => p === 0x50 && k === 0x4b && kind < 8;
/** A Mac's own zips have a hidden twin of each file. */
const HIDDEN = /(^|\/)\._[^/]*$/;
const TEXT = /\.(txt|json|csv|tsv)$/i;
/** Whatever the language, an iPhone calls it `_chat.txt`, and Android puts WhatsApp in its name. */
const WHATSAPP = /_chat\.txt$|whatsapp[^/]*\.txt$/i;
/** Slack writes a file for each day of a channel, and Messenger one for each 10,000 messages. */
const PART = /(^|\/)(\d{4}-\d\d-\d\d|message_\d+)\.json$/;
const SLACK_USERS = /(^|\/)(org_)?users\.json$/;

function chatEntries(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(entry) {
      if (!HIDDEN.test(entry.name.slice(-200))) entries.push(entry);
      return false;
    },
  });
  const named = (pattern: RegExp) =>
    entries
      .filter(({ name }) => pattern.test(name.slice(-200)))
      .sort((a, b) => b.originalSize - a.originalSize);
  const refuse = (why: Coded) => new ReadingError("bad-history", why);
  const [[whatsApp], parts, [text]] = [named(WHATSAPP), named(PART), named(TEXT)];
  if (whatsApp) return [whatsApp];
  if (parts.length > 0) return [...named(SLACK_USERS), ...parts];
  if (named(/^xl\/workbook|^content\.xml$|\.iwa$/).length > 0)
    throw refuse(importsText.coded("workbook"));
  if (named(/messages?_?\d*\.html$/).length > 0) throw refuse(importsText.coded("webPage"));
  if (!text) throw refuse(importsText.coded("zipWithoutChat"));
  return [text];
}

/** In steps, since a zip may understate a size, and `unzipSync` would go through all of it. */
function unpack(zip: Uint8Array, entries: readonly UnzipFileInfo[]): Uint8Array[] {
  const waiting = new Map(entries.map(({ name, originalSize }) => [name, originalSize]));
  const [count, files] = [waiting.size, [] as Uint8Array[]];
  const stream = new Unzip((file) => {
    const declared = waiting.get(file.name);
    if (declared === undefined) return;
    waiting.delete(file.name);
    const bytes = new Uint8Array(declared);
    let size = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      // This throws once there is more than was declared.
      bytes.set(chunk, size);
      size += chunk.length;
      if (isLast && size === declared) files.push(bytes);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length && files.length < count; at += STEP) {
    stream.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
  }
  if (files.length < count) throw new RangeError();
  return files;
}

function asJsonArray(files: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(files.reduce((size, { length }) => size + length + 1, 1));
  let at = 0;
  for (const file of files) {
    bytes.set(strToU8(at === 0 ? "[" : ","), at);
    bytes.set(file, at + 1);
    at += file.length + 1;
  }
  bytes.set(strToU8("]"), at);
  return bytes;
}

/**
 * The chat in a zip, whose pictures stay packed: a chat in several JSON files as one array of them.
 * Any other file is given back as it is.
 */
export function unzipped(file: Uint8Array): Uint8Array {
  if (!isZip(file)) return file;
  try {
    const entries = chatEntries(file);
    const size = entries.reduce((sum, { originalSize }) => sum + originalSize, 0);
    checkLimit("chatMegabytes", size / MEGABYTE);
    const files = unpack(file, entries);
    return files.length > 1 ? asJsonArray(files) : (files[0] as Uint8Array);
  } catch (error) {
    if (error instanceof ReadingError) throw error;
    throw new ReadingError("bad-history", importsText.coded("zipDamaged"));
  }
}
