import { type Mark, score, type View } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import { goalOf, instructionsFor, markMeaning, nameOfGame } from "@wordie/messages";
import { sitePrintText } from "@wordie/messages/site";
import type { GameState, PlayerGame } from "@wordie/play/game";
import type { Ref } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/dialog.tsx";
import { Tile, TileRow } from "../../ui/tile.tsx";
import { DealtFrom } from "../../ui/word-sources.tsx";
import { EnglishInstead } from "../settings/language-offers.tsx";
import { HiddenWord } from "./board/hidden-word.tsx";
import styles from "./instructions.module.css";

const MARKS: Mark[] = ["G", "Y", "B"];

/** A dialog looks for the attribute, which React writes only in the built page. */
const keepAutofocus = (button: HTMLElement | null) => button?.setAttribute("autofocus", "");

function Example({ view }: { view: View }) {
  if (view.kind === "hangman") {
    return (
      <figure className={styles.example}>
        <HiddenWord
          places={Array.from(t.siteGame.instructions.shown(), (letter) => ({
            character: letter.replace("_", ""),
            state: letter === "_" ? "open" : "found",
            latest: false,
          }))}
        />
        <figcaption>{t.siteGame.instructions.shownCaption()}</figcaption>
      </figure>
    );
  }
  const { rules } = view;
  const lettered = !!presetOf(rules.game).lettered;
  const [guess, secret] = [t.siteGame.instructions.guess(), t.siteGame.instructions.secret()];
  const marks = score(guess, secret, rules.rule);
  return (
    <>
      <figure className={styles.example}>
        <TileRow letters={guess} marks={marks} lettered={lettered} />
        <figcaption>
          {t.siteGame.instructions.guessCaption({ secret: secret.toUpperCase() })}
        </figcaption>
      </figure>
      <ul className={styles.legend}>
        {MARKS.map((mark) => (
          <li key={mark}>
            <Tile letter={guess[marks.indexOf(mark)]} mark={mark} lettered={lettered} />
            <span>
              <b>{t.siteGame.instructions.shape[mark]()}</b> {markMeaning(t, mark)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Who sent what, for someone who came by a challenge's link. */
export function invitationIn({ game, race }: GameState) {
  if (game?.source.kind !== "challenge") return undefined;
  const { set } = game.source;
  const name = race?.isCoach === false ? race.name : undefined;
  const kind = name ? "race" : set ? "set" : "other";
  const what = t.siteGame.guest.what({ kind, game: nameOfGame(t, game.rules.game) });
  return {
    title: t.siteGame.guest.title({ kind, name: name ?? "", count: set?.of ?? 1 }),
    what: set?.title ? `${set.title} · ${what}` : what,
  };
}

interface InstructionsProps {
  /** Said first, with the rules below it. */
  invitation?: ReturnType<typeof invitationIn>;
  ref: Ref<HTMLDialogElement>;
  view: View;
  game?: PlayerGame;
}

/** Part of the built page, so that a newcomer reads it while the game loads. */
export function Instructions({ ref, view, game, invitation }: InstructionsProps) {
  const { rules } = view;
  return (
    <Sheet
      ref={ref}
      id="instructions"
      title={
        invitation?.title ?? t.siteGame.instructions.title({ game: nameOfGame(t, rules.game) })
      }
      suppressHydrationWarning
      actions={
        <>
          <EnglishInstead />
          <Button type="submit" variant="primary" autoFocus ref={keepAutofocus}>
            {t.siteGame.instructions.play()}
          </Button>
        </>
      }
    >
      <p className={styles.goal}>{invitation?.what ?? goalOf(t, rules)}</p>
      {invitation && <p>{goalOf(t, rules)}</p>}
      <Example view={view} />
      {instructionsFor(t, rules).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p className={styles.keys}>
        <span>{view.kind === "words" && t.siteGame.instructions.blank()}</span>{" "}
        <span>{t.siteGame.instructions.keys()}</span>
      </p>
      <p className={styles.print} key={game?.id}>
        <span>{sitePrintText(t).notAffiliated()}</span>{" "}
        <span>{game && <DealtFrom game={game} />}</span>
      </p>
    </Sheet>
  );
}
