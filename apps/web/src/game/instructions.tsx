import { type Game, type Mark, type Rules, score } from "@wordie/core";
import { goalOf, instructionsFor, MARK_MEANINGS } from "@wordie/core/wording";
import { presetsText, siteGameText, sitePrintText } from "@wordie/messages";
import type { Ref } from "react";
import { HiddenWord } from "../board/hidden-word.tsx";
import { describeList } from "../site/small-print.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/dialog.tsx";
import { Tile } from "../ui/tile.tsx";
import { TileRow } from "../ui/tile-row.tsx";
import styles from "./instructions.module.css";

const MARKS: Mark[] = ["G", "Y", "B"];
const text = siteGameText.instructions;

function Example({ rules }: { rules: Rules }) {
  if (rules.game === "hangman") {
    return (
      <figure className={styles.example}>
        <HiddenWord shown={text.shown()} />
        <figcaption>{text.shownCaption()}</figcaption>
      </figure>
    );
  }
  const lettered = rules.game === "durdle";
  const [guess, secret] = [text.guess(), text.secret()];
  const marks = score(guess, secret, rules.rule);
  return (
    <>
      <figure className={styles.example}>
        <TileRow letters={guess} marks={marks} lettered={lettered} />
        <figcaption>{text.guessCaption({ secret: secret.toUpperCase() })}</figcaption>
      </figure>
      <ul className={styles.legend}>
        {MARKS.map((mark) => (
          <li key={mark}>
            <Tile letter={guess[marks.indexOf(mark)]} mark={mark} lettered={lettered} />
            <span>
              <b>{text.shape[mark]()}</b> {MARK_MEANINGS[mark]}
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
  return (
    <Sheet
      ref={ref}
      id="instructions"
      title={text.title({ game: presetsText[rules.game].title() })}
      suppressHydrationWarning
      actions={
        <Button type="submit" variant="primary" autoFocus>
          {text.play()}
        </Button>
      }
    >
      <p className={styles.goal}>{goalOf(rules)}</p>
      <Example rules={rules} />
      {instructionsFor(rules).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p className={styles.keys}>
        <span>{rules.game !== "hangman" && text.blank()}</span> <span>{text.keys()}</span>
      </p>
      <p className={styles.print} key={game?.id}>
        <span>{sitePrintText.notAffiliated()}</span> <span>{game && describeList(game)}</span>
      </p>
    </Sheet>
  );
}
