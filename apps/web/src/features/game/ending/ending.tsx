import type { Game, View } from "@wordie/core";
import { describeEnd, describeRace } from "@wordie/messages";
import { type GameRequest, type GameState, hasNext, resultToShare, setOf } from "@wordie/play";
import { useEffect, useRef, useState } from "react";
import { hrefOf } from "../../../platform/routes.ts";
import { useStored } from "../../../platform/storage/stored.ts";
import { t } from "../../../platform/translator.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { lazyDialog } from "../../../ui/lazy-dialog.tsx";
import { useSharing } from "../../../ui/sharing.tsx";
import { clearSignature } from "../../challenges/signature.tsx";
import { appearance } from "../../settings/appearance.ts";
import { Confetti } from "./confetti.tsx";
import { Definition, Definitions } from "./definitions.tsx";
import styles from "./ending.module.css";
import { NextDaily } from "./next-daily.tsx";
import { NextSteps } from "./next-steps.tsx";
import type { Daily } from "./use-daily.ts";
import { useSeedLink } from "./use-seed-link.ts";

const ScoreSheet = lazyDialog(
  async () => (await import("../../challenges/score-sheet.tsx")).ScoreSheet,
);

export interface EndingProps {
  game: Game;
  state: GameState;
  view: View;
  /** Whether the last guess was played just now, rather than loaded. */
  fresh: boolean;
  daily: Daily;
  onPlayAgain(): void;
  onReplay(): void;
  onStart(order: Omit<GameRequest, "game">): void;
  onOpen(tab: "challenge" | "daily"): void;
}

/** Takes the keyboard's place, so that the finished board stays in view. */
export function Ending(props: EndingProps) {
  const { game, state, view, fresh, daily, onPlayAgain, onReplay, onStart, onOpen } = props;
  const { race, code } = state;
  const { highContrast } = useStored(appearance);
  const link = useSeedLink(game);
  const { grid, words } = resultToShare(t, game, { highContrast, race, link: () => link });
  const goesOn = hasNext(game);
  const endsSet = !!setOf(game) && !goesOn;
  const [showsSheet, setShowsSheet] = useState(endsSet);
  const passOn = () => (endsSet ? setShowsSheet(true) : onOpen("challenge"));
  function playAsSomeoneElse() {
    clearSignature();
    onStart({ options: { challenge: code }, player: { number: "new" } });
  }
  const { share, copied, fallback } = useSharing();
  const [defining, setDefining] = useState(false);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    // Whichever key had the focus has just left the page.
    if (fresh || view.gaveUp) ref.current?.focus();
  }, [fresh, view.gaveUp]);
  const [secret, another] = game.secrets;
  const isDefined = !game.rules.language;
  const replayable = game.source.kind === "seed" || game.source.kind === "challenge";
  return (
    <section
      ref={ref}
      className={styles.ending}
      aria-label={t.siteGame.ending.result()}
      tabIndex={-1}
    >
      {fresh && view.status === "won" && <Confetti />}
      <div className={styles.outcome} data-many={game.secrets.length > 2}>
        <h2>{describeEnd(t, view)}</h2>
        {race && <p>{describeRace(t, race)}</p>}
        {isDefined && secret && !another && !race && <Definition word={secret} />}
      </div>
      <div className={styles.actions}>
        <NextSteps game={game} state={state} onPlayAgain={onPlayAgain} onSend={passOn}>
          <Button onClick={() => share(grid)}>
            <Icon name="share" />
            <span>{copied === grid ? t.siteGame.ending.copied() : t.siteGame.ending.share()}</span>
          </Button>
        </NextSteps>
        <LinkButton href={hrefOf("review", { id: game.id })}>
          {t.siteGame.ending.review()}
        </LinkButton>
      </div>
      <div className={styles.more}>
        {isDefined && (another || race) && (
          <button type="button" onClick={() => setDefining(true)}>
            {t.siteGame.ending.definitions()}
          </button>
        )}
        <button type="button" onClick={() => share(words)}>
          {copied === words ? t.siteGame.ending.copiedWords() : t.siteGame.ending.shareWords()}
        </button>
        {!goesOn && (
          <button type="button" onClick={passOn}>
            {t.siteGame.ending.passOn()}
          </button>
        )}
        {replayable && !goesOn && (
          <button type="button" onClick={onReplay}>
            {t.siteGame.ending.replay()}
          </button>
        )}
        {setOf(game) && !showsSheet && (
          <button type="button" onClick={playAsSomeoneElse}>
            {t.siteChallenges.someoneElse()}
          </button>
        )}
        {!another && !race && !replayable && (
          <button type="button" onClick={() => onOpen("daily")}>
            {t.siteGame.ending.pastDailies()}
          </button>
        )}
      </div>
      {!goesOn && <NextDaily daily={daily} afterDaily={game.source.kind === "daily"} />}
      {showsSheet && code && (
        <ScoreSheet
          game={game}
          code={code}
          last={state.rematch?.last}
          onSomeoneElse={playAsSomeoneElse}
          onClose={() => setShowsSheet(false)}
        />
      )}
      {defining && <Definitions words={game.secrets} onClose={() => setDefining(false)} />}
      {fallback}
    </section>
  );
}
