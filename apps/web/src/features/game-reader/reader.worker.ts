import { type Value, WordieError } from "@wordie/core";
import type { ParsedGame } from "@wordie/play/game-reader";
import { type Decoders, parseGameFile } from "@wordie/play/game-reader/file";
import { checkFileSize, ReadingError } from "@wordie/readers/picture";
import { decodeText, loadList } from "@wordie/words";
import { serve } from "../../platform/workers/connection.ts";

type Read = { value?: ParsedGame; problem?: Value };

const DECODERS: Decoders = {
  text: async (bytes) => decodeText(bytes),
  async pixels(bytes) {
    const picture = await createImageBitmap(blobOf(bytes));
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, width, height);
  },
};

const blobOf = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);

async function read(file: Blob): Promise<Read> {
  try {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { value: await parseGameFile(bytes, DECODERS, { loadList }) };
  } catch (error) {
    if (!(error instanceof ReadingError || error instanceof WordieError)) throw error;
    return { problem: error.coded ?? error.message };
  }
}

// Most boards have five letters. If this fails, the reader asks again.
loadList(5)
  .then((list) => list.suggestions)
  .catch(() => {});

const tasks = { read };
export type PictureTasks = typeof tasks;

serve(tasks);
