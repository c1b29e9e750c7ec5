/** Controls, line separators, direction overrides and halves of a surrogate pair. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** Someone else's text with nothing left in it that a terminal or a page would act on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

/** Someone else's text, shortened and in quotes, for a message. */
export function quoted(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}...` : text)}"`;
}

/** Characters as people count them: an emoji is one, however many units it takes. */
export function countCharacters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}
