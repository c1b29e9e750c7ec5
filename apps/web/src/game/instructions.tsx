import { type Mark, score, type View } from "@wordie/core";
import { presetOf } from "@wordie/core/internal";
import {
  goalOf,
  instructionsFor,
  markMeaning,
  nameOfGame,
  siteGameText,
  sitePrintText,
} from "@wordie/messages";
import type { PlayerGame } from "@wordie/play";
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

/** A dialog looks for the attribute, which React writes only in the built page. */
const keepAutofocus = (button: HTMLElement | null) => button?.setAttribute("autofocus", "");

function Example({ view }: { view: View }) {
  if (view.kind === "hangman") {
    return (
      <figure className={styles.example}>
        <HiddenWord
          places={Array.from(text.shown(), (letter) => ({
            character: letter.replace("_", ""),
            state: letter === "_" ? "open" : "found",
            latest: false,
          }))}
        />
        <figcaption>{text.shownCaption()}</figcaption>
      </figure>
    );
  }
  const { rules } = view;
  const lettered = !!presetOf(rules.game).lettered;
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
              <b>{text.shape[mark]()}</b> {markMeaning(mark)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

interface InstructionsProps {
  ref: Ref<HTMLDialogElement>;
  view: View;
  game?: PlayerGame;
}

/** Part of the built page, so that a newcomer reads it while the game loads. */
export function Instructions({ ref, view, game }: InstructionsProps) {
  const { rules } = view;
  return (
    <Sheet
      ref={ref}
      id="instructions"
      title={text.title({ game: nameOfGame(rules.game) })}
      suppressHydrationWarning
      actions={
        <Button type="submit" variant="primary" autoFocus ref={keepAutofocus}>
          {text.play()}
        </Button>
      }
    >
      <p className={styles.goal}>{goalOf(rules)}</p>
      <Example view={view} />
      {instructionsFor(rules).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p className={styles.keys}>
        <span>{view.kind === "words" && text.blank()}</span> <span>{text.keys()}</span>
      </p>
      <p className={styles.print} key={game?.id}>
        <span>{sitePrintText.notAffiliated()}</span> <span>{game && describeList(game)}</span>
      </p>
    </Sheet>
  );
}
