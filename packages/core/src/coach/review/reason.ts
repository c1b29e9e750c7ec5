import type { MissedClue } from "../../rules/words/hard-mode.ts";

/** How a guess divides the words: into this many groups, of which the largest has this many. */
export interface Division {
  groups: number;
  largest: number;
}

/** What a player could have seen in the letters of two guesses, without counting groups. */
export type LetterEdge =
  /** How many letters that no earlier guess had are in each. */
  | { code: "moreLetters"; played: number; advised: number }
  /** A new letter that only the one has, and one that only the other has, with the words that have each. */
  | { code: "commonerLetter"; played: LetterCount; advised: LetterCount };

interface LetterCount {
  letter: string;
  count: number;
}

/** Why a turn got its grade, in no language yet. The turn has the guess, the advice and the words. */
export type Reason =
  | { code: "forced" }
  /** More boards were unsolved than turns were left. */
  | { code: "alreadyLost" }
  | { code: "illegal"; clue: MissedClue }
  /** The words left on average after the guess, and after the advice. */
  | { code: "opening"; played: number; advised: number }
  | { code: "missedOnlyWord"; clue: MissedClue | null }
  /** The guess fitted the clues, but was not among the words worth planning for. */
  | { code: "unlikelyWord" }
  /** It had to be the secret, or to solve a board, and could not. */
  | { code: "hadToWin"; clue: MissedClue | null }
  | { code: "nothingNew" }
  /** Both words could have won, with these chances. */
  | { code: "lessLikely"; played: number; advised: number; used: boolean }
  /** `count` words differ only at the blanks in `pattern`, and `probe` tests `letters` for them. */
  | { code: "family"; pattern: string; count: number; probe: string; letters: string[] }
  /** A word that could have won would have told no less. */
  | { code: "noTryForWin"; chance: number; clue: MissedClue | null }
  | { code: "greyLetters"; letters: string[]; played: Division; advised: Division }
  /** `letters` are those that the advice tests, where it is a probe among a few words. */
  | {
      code: "coarserSplit";
      letters: string[];
      edge: LetterEdge | null;
      played: Division;
      advised: Division;
    }
  /** The splits look alike, but the advice's leaves easier words. */
  | { code: "harderGroups"; played: Division; advised: Division }
  /** Against the evil host, who keeps the largest group. */
  | { code: "largestGroup"; played: number; advised: number }
  /** On several boards, some board's only word was played, or was advised and not played. */
  | { code: "certainFirst" }
  | { code: "certainMissed" }
  /** On several boards, the words left on average over them all. */
  | { code: "allBoards"; played: number; advised: number }
  | { code: "goodProbe"; letters: string[]; played: Division }
  | { code: "goodTry"; chance: number; played: Division }
  | { code: "goodLastTry"; chance: number }
  /** In Hangman, the chances of a hit. */
  | { code: "letter"; played: number; advised: number };
