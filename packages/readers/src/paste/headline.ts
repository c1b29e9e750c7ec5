/** The first line of a shared result, such as "Wordle 1,482 4/6*". */
export interface Headline {
  /** In lower case. Scoredle reports on a Wordle. */
  game: "wordle" | "scoredle" | "wordie" | "durdle";
  /** The number that the puzzle was published under. */
  number?: number;
  won: boolean;
  /** The guesses made: all that were allowed, in a lost game. */
  turns: number;
  /** The guesses allowed. */
  limit: number;
  hard: boolean;
}

/** The number is grouped as the player's device groups it, and on round ones a 🎉 follows. */
const HEADLINE =
  /(?<!\p{L})(wordle|scoredle|wordie|durdle)(?!2 )[ *_#:]{0,4}(\d{1,2}[,.'’\p{Zs}]\d{3}|\d{1,5})?[^\p{L}\p{N}\n]{1,6}([1-9]\d?|x)\/([1-9]\d?)(?![\d/])(\\?\*)?/giu;

/** Each headline, with the text between it and the next; first, any text before them all. */
export function sectionsOf(text: string): { headline?: Headline; body: string }[] {
  const found = [...text.matchAll(HEADLINE)];
  const headed = found.map((match, i) => {
    const [whole, game = "", number, used = "", limit, star] = match;
    const won = used.toLowerCase() !== "x";
    const headline: Headline = {
      game: game.toLowerCase() as Headline["game"],
      ...(number && { number: Number(number.replace(/\D/g, "")) }),
      won,
      turns: Number(won ? used : limit),
      limit: Number(limit),
      hard: star !== undefined,
    };
    return { headline, body: text.slice(match.index + whole.length, found[i + 1]?.index) };
  });
  return [{ body: text.slice(0, found[0]?.index) }, ...headed];
}
