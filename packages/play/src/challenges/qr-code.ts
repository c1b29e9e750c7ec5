import { challengesText, type Translator } from "@wordie/messages";
import { generate } from "lean-qr";
import { toSvgSource } from "lean-qr/extras/svg";

/** The light margin that readers need, in modules. */
const QUIET_ZONE = 4;

export interface QrCode {
  /** Its rows, margin included. True is dark. */
  modules: boolean[][];
  svg: string;
}

/** lean-qr's code for more data than the largest QR code holds. */
const TOO_MUCH_DATA = 4;

/**
 * The QR code of a link that ends in a code, or of a code alone. A code reads the same in capitals,
 * which take two thirds of the room.
 */
export function qrCodeOf(t: Translator, link: string): { value?: QrCode; problem?: string } {
  try {
    const code = generate(link.replace(/(?<=^|=)[0-9a-z]+$/, (own) => own.toUpperCase()));
    const places = Array.from({ length: code.size + 2 * QUIET_ZONE }, (_, i) => i - QUIET_ZONE);
    const modules = places.map((y) => places.map((x) => code.get(x, y)));
    const svg = toSvgSource(code, { on: "black", off: "white", pad: QUIET_ZONE, scale: 8 });
    return { value: { modules, svg } };
  } catch (error) {
    if (Object(error).code !== TOO_MUCH_DATA) throw error;
    return { problem: challengesText(t).tooLongForQr() };
  }
}

/** Discord refuses a longer message. */
const LONGEST_LINK = 2000;

/** A warning for a link that a chat may refuse, with the way out. */
export function describeLongLink(t: Translator, link: string): string | undefined {
  if (link.length <= LONGEST_LINK) return undefined;
  const hasQr = qrCodeOf(t, link).value !== undefined;
  return challengesText(t).making.longLink({ length: link.length, most: LONGEST_LINK, hasQr });
}
