import type { HangmanSlot } from "@wordie/core/rules";
import { speakShown } from "@wordie/messages";
import { t } from "../../../platform/translator.ts";
import { Tile } from "../../../ui/tile.tsx";
import styles from "./hidden-word.module.css";

/** The places of each word of a phrase, each with its number in the whole. */
function wordsOf(places: readonly HangmanSlot[]): [number, HangmanSlot][][] {
  const words: [number, HangmanSlot][][] = [[]];
  for (const [at, place] of places.entries()) {
    if (place.character === " ") words.push([]);
    else words.at(-1)?.push([at, place]);
  }
  return words;
}

/** With `fresh`, the letters that the last guess found turn over. */
export function HiddenWord({ places, fresh }: { places: readonly HangmanSlot[]; fresh?: boolean }) {
  const shown = places.map(({ character }) => character || "_").join("");
  return (
    <p className={styles.phrase} role="img" aria-label={speakShown(t, shown)}>
      {wordsOf(places).map((word) => (
        <span key={word[0]?.[0]} className={styles.word}>
          {word.map(([at, { character, state, latest }]) => (
            <span key={at} data-fresh={fresh && latest} data-state={state}>
              {state === "given" ? (
                character
              ) : (
                <Tile letter={character} mark={state === "found" ? "G" : undefined} />
              )}
            </span>
          ))}
        </span>
      ))}
    </p>
  );
}
