/** The steps that the apps take to review a game played elsewhere, with nobody to ask between. */
import { type RawOptions, type Row, type Shelf, WordieError } from "@wordie/core";
import { type Review, review } from "@wordie/core/coach";
import { nameOfLanguage } from "@wordie/core/rules";
import {
  describeError,
  describeLesson,
  describeResult,
  describeReview,
  describeTurn,
  gameReaderText,
  shareOfReview,
  type Translator,
} from "@wordie/messages";
import { type PictureHeader, type Pixels, ReadingError } from "@wordie/readers/picture";
import { parseGameFile } from "../game-reader/file.ts";
import { otherLanguageOf, wordsIn } from "../game-reader/language.ts";
import { describeDoubts, parseGame, withWords } from "../game-reader/parsed-game.ts";
import { describeTypo, typosIn } from "../game-reader/typos.ts";
import { codeOf } from "../review/input.ts";
import { prepareReview } from "../review/prepare.ts";

export interface ReviewSettings {
  shelf: Shelf;
  /** Unpacks a screenshot. In Node, it is `pixelsOf` of `@wordie/readers/node`. */
  pixelsOf?: (bytes: Uint8Array, header: PictureHeader) => Promise<Pixels>;
  /** The guesses, for a result that has only squares. */
  words?: string | undefined;
  /** The rules where the game does not show them, its answer as `word`, its day as `on`, and `odds`. */
  options?: RawOptions & { odds?: "wordle" | "even"; on?: string };
  clock?: () => Date;
}

export interface ReviewedGame {
  ok: true;
  /** The game as it was read. */
  rows: Row[];
  /** What may have been misread or mistyped. */
  warnings: string[];
  /** Every figure, such as `grade` and `luck`. */
  review: Review;
  result: string;
  lesson: string;
  turns: { guess: string; outcome: string; judgement: string }[];
  verdict: string;
  /** The grades with no letters. */
  share: string;
  /** The site opens this review at `review/#game=` and this code. */
  code: string;
}

export interface UnreviewedGame {
  ok: false;
  /** What the player must add: `words`, or the `answer`. Otherwise the input is `unreadable`. */
  reason: "words" | "answer" | "unreadable";
  message: string;
}

async function parse(input: string | Uint8Array, { shelf, pixelsOf }: ReviewSettings) {
  if (typeof input === "string") return parseGame(input);
  if (!pixelsOf) throw new TypeError("To review bytes, reviewGame needs the setting pixelsOf.");
  const text = async (bytes: Uint8Array) => new TextDecoder().decode(bytes);
  return parseGameFile(input, { text, pixels: pixelsOf }, shelf);
}

/** Reviews a pasted result or typed guesses, or the bytes of a screenshot or of a UTF-8 text. */
export async function reviewGame(
  t: Translator,
  input: string | Uint8Array,
  settings: ReviewSettings,
): Promise<ReviewedGame | UnreviewedGame> {
  const { shelf, words, options: asked = {}, clock = () => new Date() } = settings;
  try {
    const read = await parse(input, settings);
    const parsed = words ? withWords(read, words) : read;
    const played = wordsIn(parsed, asked.word?.toString());
    const other = await otherLanguageOf(played, asked, shelf);
    const options = other && asked.language == null ? { ...asked, language: other } : asked;
    const tell = options === asked ? gameReaderText(t).otherLanguage : gameReaderText(t).coachedIn;
    const step = prepareReview(t, parsed, options, { shelf, clock });
    if (step.need) return { ok: false, reason: step.need, message: step.why };
    const typos = await typosIn(t, parsed, options, shelf);
    const reviewed = review(step.input.game, await step.input.loadLists());
    return {
      ok: true,
      rows: step.rows,
      warnings: describeDoubts(t, parsed).concat(
        other ? tell({ language: nameOfLanguage(other) }) : [],
        typos.map((typo) => describeTypo(t, typo)),
      ),
      review: reviewed,
      result: describeResult(t, reviewed),
      lesson: describeLesson(t, reviewed),
      turns: reviewed.turns.map((turn) => ({
        guess: turn.guess,
        ...describeTurn(t, turn, reviewed),
      })),
      verdict: describeReview(t, reviewed).join(" "),
      share: shareOfReview(t, reviewed),
      code: codeOf(step.input),
    };
  } catch (error) {
    if (!(error instanceof WordieError || error instanceof ReadingError)) throw error;
    return { ok: false, reason: "unreadable", message: describeError(t, error) };
  }
}
