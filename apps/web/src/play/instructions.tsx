import { type Game, type Mark, type Rules, score } from "@wordie/core";
import { goalOf, instructionsFor, MARK_MEANINGS, TITLES } from "@wordie/core/wording";
import type { Ref } from "react";
import { HiddenWord } from "../board/hidden-word.tsx";
import { describeList, NOT_AFFILIATED } from "../site/small-print.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/dialog.tsx";
import { Row } from "../ui/row.tsx";
import { Tile } from "../ui/tile.tsx";
import styles from "./instructions.module.css";

const LEGEND: [mark: Mark, letter: string, shape: string][] = [
  ["G", "s", "A leaf"],
  ["Y", "e", "A circle"],
  ["B", "p", "A small square"],
];

function Example({ rules }: { rules: Rules }) {
  if (rules.game === "hangman") {
    return (
      <figure className={styles.example}>
        <HiddenWord shown="h_pp_" />
        <figcaption>HAPPY, after guessing H and P</figcaption>
      </figure>
    );
  }
  const lettered = rules.game === "durdle";
  return (
    <>
      <figure className={styles.example}>
        <Row letters="speed" marks={score("speed", "shade", rules.rule)} lettered={lettered} />
        <figcaption>If the secret were SHADE</figcaption>
      </figure>
      <ul className={styles.legend}>
        {LEGEND.map(([mark, letter, shape]) => (
          <li key={mark}>
            <Tile letter={letter} mark={mark} lettered={lettered} />
            <span>
              <b>{`${shape}:`}</b> {MARK_MEANINGS[mark]}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

interface InstructionsProps {
  ref: Ref<HTMLDialogElement>;
  rules: Rules;
  game?: Game;
}

/** Part of the built page, so that a newcomer reads it while the game loads. */
export function Instructions({ ref, rules, game }: InstructionsProps) {
  const typing = rules.game === "hangman" ? "" : "Space leaves a blank to ponder. ";
  return (
    <Sheet
      ref={ref}
      id="instructions"
      title={`How to play ${TITLES[rules.game]}`}
      suppressHydrationWarning
      actions={
        <Button type="submit" variant="primary" autoFocus>
          Play
        </Button>
      }
    >
      <p className={styles.goal}>{goalOf(rules)}</p>
      <Example rules={rules} />
      {instructionsFor(rules).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p className={styles.keys}>
        {`${typing}Press ? for a hint, and = to have a screen reader say all that is known.`}
      </p>
      <p className={styles.print} key={game?.id}>
        {game ? `${NOT_AFFILIATED} ${describeList(game)}` : NOT_AFFILIATED}
      </p>
    </Sheet>
  );
}
