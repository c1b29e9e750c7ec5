/** An entry is JSON, deflated, padded and sealed with XChaCha20-Poly1305 under a random nonce. */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, managedNonce, randomBytes, utf8ToBytes } from "@noble/ciphers/utils.js";
import { base64urlnopad } from "@scure/base";
import { deflateSync, inflateSync, strFromU8 } from "fflate";
import { deriveBytes } from "./protocol.ts";

/** The lengths of the text, and of the same deflated. */
const HEADER = 8;
/** So that an entry's size does not tell one word from another. */
const BLOCK = 128;
/** Another member could else send a little that inflates to more than a device can hold. */
const LONGEST_TEXT = 64 * 2 ** 20;

/** 128 bits from `crypto.getRandomValues`, which a page has on plain HTTP too. */
export const randomSecret = () => bytesToHex(randomBytes(16));

/** Seals and opens under one key. An entry opens only as the member's who sealed it. */
export function cipherOf(key: string) {
  const bytes = deriveBytes(key, "entries", 32);
  const as = (member: string) => managedNonce(xchacha20poly1305)(bytes, utf8ToBytes(member));
  return {
    /** Gives nothing for a value that is too long to be opened again. */
    seal(member: string, value: unknown): string | undefined {
      const text = utf8ToBytes(JSON.stringify(value));
      if (text.length > LONGEST_TEXT) return undefined;
      const packed = deflateSync(text);
      const plain = new Uint8Array(Math.ceil((HEADER + packed.length) / BLOCK) * BLOCK);
      const header = new DataView(plain.buffer);
      header.setUint32(0, text.length);
      header.setUint32(4, packed.length);
      plain.set(packed, HEADER);
      return base64urlnopad.encode(as(member).encrypt(plain));
    },
    /** Gives undefined for what was altered, or is no entry. */
    open(member: string, data: string): unknown {
      try {
        const plain = as(member).decrypt(base64urlnopad.decode(data));
        const header = new DataView(plain.buffer, plain.byteOffset, plain.length);
        const out = new Uint8Array(Math.min(header.getUint32(0), LONGEST_TEXT));
        const packed = plain.subarray(HEADER, HEADER + header.getUint32(4));
        return JSON.parse(strFromU8(inflateSync(packed, { out })));
      } catch {
        return undefined;
      }
    },
  };
}
