import { coded } from "@wordie/messages";
import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from "fflate";
import { ReadingError } from "../error.ts";
import { checkLimit, MEGABYTE } from "./limits.ts";

/** Deflate shrinks by at most 1,032 to 1, so one step unpacks to no more than 17 MB. */
const STEP = 16_384;

const isZip = ([p, k, kind = 0]: Uint8Array) => p === 0x50 && k === 0x4b && kind < 8;
/** A Mac's own zips have a hidden twin of each file. */
const isText = ({ name }: UnzipFileInfo) => /(^|\/)(?!\._)[^/]*\.(txt|json)$/i.test(name);
/** Whatever the language, an iPhone calls it `_chat.txt`, and Android puts WhatsApp in its name. */
const isChat = ({ name }: UnzipFileInfo) => /_chat\.txt$|whatsapp/i.test(name.slice(-200));

function chatEntry(zip: Uint8Array): UnzipFileInfo | undefined {
  const texts: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(entry) {
      if (isText({ ...entry, name: entry.name.slice(-200) })) texts.push(entry);
      return false;
    },
  });
  return texts.sort((a, b) => +isChat(b) - +isChat(a) || b.originalSize - a.originalSize)[0];
}

/** In steps, since a zip may understate a size, and `unzipSync` would go through all of it. */
function unpack(zip: Uint8Array, { name, originalSize }: UnzipFileInfo): Uint8Array {
  const bytes = new Uint8Array(originalSize);
  let [size, isDone] = [0, false];
  const stream = new Unzip((file) => {
    if (file.name !== name || isDone) return;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      // This throws once there is more than was declared.
      bytes.set(chunk, size);
      size += chunk.length;
      isDone = isLast;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length && !isDone; at += STEP) {
    stream.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
  }
  if (size < originalSize) throw new RangeError();
  return bytes;
}

/** The chat in a zip, whose pictures stay packed. Any other file is given back as it is. */
export function unzipped(file: Uint8Array): Uint8Array {
  if (!isZip(file)) return file;
  try {
    const entry = chatEntry(file);
    if (!entry) throw new ReadingError("bad-history", coded("imports.zipWithoutChat"));
    checkLimit("chatMegabytes", entry.originalSize / MEGABYTE);
    return unpack(file, entry);
  } catch (error) {
    if (error instanceof ReadingError) throw error;
    throw new ReadingError("bad-history", coded("imports.zipDamaged"));
  }
}
