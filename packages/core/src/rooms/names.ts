/** Players' names and rooms' codes. */
import { countCharacters, printable } from "../text.ts";
import { ROOM_LIMITS } from "./limits.ts";

/** No vowels, so that a code spells nothing, and no two that look or sound alike. */
const CODE_CHARACTERS = "34679CFHJKMQRWXY";
const CODE_LENGTH = 6;

export function drawRoomCode(random: () => number): string {
  const draw = () => CODE_CHARACTERS.charAt(Math.floor(random() * CODE_CHARACTERS.length));
  return Array.from({ length: CODE_LENGTH }, draw).join("");
}

/** A code as the server knows it, whatever its case and spacing; or nothing if it cannot be one. */
export function readRoomCode(typed: string): string | undefined {
  const code = typed.replace(/[\s-]/g, "");
  return /^[a-z0-9]+$/i.test(code) && code.length <= CODE_LENGTH ? code.toUpperCase() : undefined;
}

/** Cyrillic and Greek letters, each before the Latin letter that it passes for. */
const LOOK_ALIKES = new Map(
  (
    "Аa аa Вb Еe еe Кk Мm Нh Оo оo Рp рp Сc сc Тt Уy уy Хx хx Іi іi Јj јj Ѕs ѕs " +
    "Αa αa Βb Εe Ζz Ηh Ιi Κk Μm Νn Οo οo Ρp Τt Υy Χx νv ıi"
  )
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\u2800]|[\u0300-\u036f]/gu;

function foldedName(name: string, fold: (letter: string) => string): string {
  return Array.from(name.normalize("NFKD").replace(UNSEEN, ""), fold).join("").toLowerCase();
}

/** Whether two names differ only in case, accents, spaces, or letters that look the same. */
export function isSameName(one: string, other: string): boolean {
  const asLatin = (letter: string) => LOOK_ALIKES.get(letter) ?? letter;
  const inCapitals = (letter: string) => letter.toUpperCase();
  return [asLatin, inCapitals].some((fold) => foldedName(one, fold) === foldedName(other, fold));
}

/** A name as it is shown; or nothing if it is blank or long, or has control characters. */
export function readName(typed: string): string | undefined {
  const name = typed.trim().normalize().replace(/ +/g, " ");
  const { nameLength } = ROOM_LIMITS;
  // Counting units too stops a few letters from carrying a tower of accents.
  const isShort =
    name.length <= nameLength ||
    (name.length <= 4 * nameLength && countCharacters(name) <= nameLength);
  return isShort && name === printable(name) && name.replace(UNSEEN, "") ? name : undefined;
}
