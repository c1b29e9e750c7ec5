/** Finds the dates and times whose letters would otherwise be read as words, such as MAY or PM. */

// Capitals matter: "2 march 2011" is likelier a rank, a word and a count than a date.
const MONTH_NAME =
  "Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|" +
  "Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?";
const MONTH = `(?:${MONTH_NAME}|${MONTH_NAME.toUpperCase()})`;
const WEEKDAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)";
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const DAY_AND_MONTH = String.raw`(?:${WEEKDAY},? )?(?:${DAY}\.? ${MONTH}\.?|${MONTH}\.? ${DAY})`;

const CERTAIN_DATE = new RegExp(
  [
    String.raw`\b${DAY_AND_MONTH},? (?:19|20)\d\d\b`,
    String.raw`\b(?:\d{1,2}[-/])?${MONTH}[-/]\d{2,4}\b|\b\d{1,2}[-/]${MONTH}\b`,
    String.raw`\b\d{1,2}:\d\d(?::\d\d)?\s?(?:[AP]M|[ap]m|UTC|GMT)\b`,
  ].join("|"),
  "g",
);

/** A whole column such as "5 May", "5 May 26" or "May 2026", which could also be a numbered word. */
const LIKELY_DATE = new RegExp(
  String.raw`(?<=^|[,;\t"] ?)(?:${DAY_AND_MONTH}(?: \d\d)?|${MONTH} (?:19|20)\d\d)(?=[,;\t"]|$)`,
  "g",
);

/** Ends where no date can go on. One replacement over a line of many megabytes takes a gigabyte. */
const DATE_SAFE_PIECE = /.{1,30000}.*?(?:[,;\t](?! )|$)/gs;

/** `replace` would keep a node for every match until the result is next read. */
const mask = (text: string, date: RegExp) => text.split(date).join("0");

/** Turns each such date in a line into a plain number. */
export function maskDates(line: string): string {
  if (!/\d/.test(line)) return line;
  const masked = (line.match(DATE_SAFE_PIECE) ?? []).map((piece) => mask(piece, CERTAIN_DATE));
  const bolder = masked.map((piece) => mask(piece, LIKELY_DATE)).join("");
  // A date stands beside its word. With no word left, the month was the word.
  return /[a-z]/i.test(bolder) ? bolder : masked.join("");
}
