/** A module of its own, so that the decoder of text loads only once a file is chosen. */
import { decodeText } from "@wordie/words";

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

export async function textOf(file: Blob): Promise<string> {
  return decodeText(await bytesOf(file));
}
