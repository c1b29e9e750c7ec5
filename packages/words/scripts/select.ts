/** Decides which words are secrets and which are never shown unasked. */
import { basesOf, basesOfMen, basesOfS } from "./inflections.ts";
import { allWords, americanTiers, frequency, profanities, readOwnList } from "./sources.ts";
import { sensesOf } from "./wordnet.ts";

const RAREST_TIER = 50;
const LEAST_FREQUENCY = 5;
const LEAST_FREQUENCY_OF_FORM = 50;

const denied = readOwnList("denied");
const innocent = readOwnList("innocent");
const notSecrets = readOwnList("not-secrets");
const alsoSecrets = readOwnList("also-secrets");
/** Roots that have no harmless word among their compounds. */
const OFFENSIVE_ROOT = /fuck|shit(?!ak|tah|tim)|nigg[ae]r|cunt|whore|bitch|faggot|slut|jizz|porn/;

const isListed = (word: string) =>
  !innocent.has(word) && (denied.has(word) || profanities.has(word));

export function isDenied(word: string): boolean {
  if (innocent.has(word)) return false;
  const forms = [word, ...basesOfS(word), ...basesOf(word, "ed"), ...basesOf(word, "ing")];
  return OFFENSIVE_ROOT.test(word) || forms.some(isListed);
}

function isPlainForm(word: string): boolean {
  const bases = [...basesOfS(word), ...basesOf(word, "ed"), ...basesOfMen(word)];
  return bases.some((base) => americanTiers.has(base));
}

/** SWANKIEST and MEWLING can be formed, but nobody thinks of them as words to guess. */
function isRareForm(word: string): boolean {
  const isForm = word.length > 5 && /(?:ing|er|est)$/.test(word) && sensesOf(word).length === 0;
  return isForm && frequency(word) < LEAST_FREQUENCY_OF_FORM;
}

export function isSecret(word: string): boolean {
  if (alsoSecrets.has(word)) return true;
  return (
    (americanTiers.get(word) ?? Number.POSITIVE_INFINITY) <= RAREST_TIER &&
    frequency(word) >= LEAST_FREQUENCY &&
    !notSecrets.has(word) &&
    !isPlainForm(word) &&
    !isRareForm(word) &&
    !isDenied(word)
  );
}

/** The dictionary's words of one length, commonest first and then in alphabetical order. */
export function wordsOfLength(length: number): string[] {
  const words = [...allWords].filter((word) => word.length === length).sort();
  return words.sort((a, b) => frequency(b) - frequency(a));
}
