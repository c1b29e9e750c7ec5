import type { Shelf } from "@wordie/core";
import { readersText } from "@wordie/messages";
import {
  type PictureHeader,
  type Pixels,
  pictureIn,
  ReadingError,
  readPicture,
} from "@wordie/readers/picture";
import { type ParsedGame, parseGame } from "./parsed-game.ts";

/** How an app turns a file's bytes into what the readers take. */
export interface Decoders {
  text(bytes: Uint8Array): Promise<string>;
  /** May throw anything, if the picture is damaged. */
  pixels(bytes: Uint8Array, header: PictureHeader): Promise<Pixels>;
}

/** A screenshot or a text, whatever it is named. Throws a `ReadingError` or a `WordieError`. */
export async function parseGameFile(
  bytes: Uint8Array,
  decoders: Decoders,
  shelf: Pick<Shelf, "loadList">,
): Promise<ParsedGame> {
  const header = pictureIn(bytes);
  if (!header) {
    const text = await decoders.text(bytes);
    if (text.includes("\0"))
      throw new ReadingError("bad-picture", readersText.coded("notReadable"));
    return parseGame(text);
  }
  const pixels = await decoders.pixels(bytes, header).catch(() => {
    throw new ReadingError("bad-picture", readersText.coded("pictureDamaged"));
  });
  const wordsOf = async (length: number, language: string) =>
    (await shelf.loadList(length, { language })).suggestions;
  return { rows: await readPicture(pixels, wordsOf) };
}
