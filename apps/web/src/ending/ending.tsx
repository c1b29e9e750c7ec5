import type { Game, View } from "@wordie/core";
import { describeEnd, shareOf, siteGameText } from "@wordie/messages";
import { useEffect, useRef, useState } from "react";
import { appearance } from "../settings/appearance.ts";
import { useStored } from "../settings/stored.ts";
import { hrefOf } from "../site/routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { useSharing } from "../ui/sharing.tsx";
import { Confetti } from "./confetti.tsx";
import { Definition, Definitions } from "./definitions.tsx";
import styles from "./ending.module.css";
import { NextDaily } from "./next-daily.tsx";
import type { Daily } from "./use-daily.ts";

const text = siteGameText.ending;

interface EndingProps {
  game: Game;
  view: View;
  /** Whether the last guess was played just now, rather than loaded. */
  fresh: boolean;
  daily: Daily;
  onPlayAgain(): void;
  onReplay(): void;
  onOpen(tab: "challenge" | "daily"): void;
}

/** Takes the keyboard's place, so that the finished board stays in view. */
export function Ending({ game, view, fresh, daily, onPlayAgain, onReplay, onOpen }: EndingProps) {
  const { grid, words } = shareOf(game, useStored(appearance).highContrast);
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
    <section ref={ref} className={styles.ending} aria-label={text.result()} tabIndex={-1}>
      {fresh && view.status === "won" && <Confetti />}
      <div className={styles.outcome} data-many={game.secrets.length > 2}>
        <h2>{describeEnd(view)}</h2>
        {isDefined && secret && !another && <Definition word={secret} />}
      </div>
      <div className={styles.actions}>
        <Button variant="primary" onClick={onPlayAgain}>
          {text.playAgain()}
        </Button>
        <Button onClick={() => share(grid)}>
          <Icon name="share" />
          <span>{copied === grid ? text.copied() : text.share()}</span>
        </Button>
        <LinkButton href={hrefOf("review", { id: game.id })}>{text.review()}</LinkButton>
      </div>
      <div className={styles.more}>
        {isDefined && another && (
          <button type="button" onClick={() => setDefining(true)}>
            {text.definitions()}
          </button>
        )}
        <button type="button" onClick={() => share(words)}>
          {copied === words ? text.copiedWords() : text.shareWords()}
        </button>
        <button type="button" onClick={() => onOpen("challenge")}>
          {text.passOn()}
        </button>
        {replayable && (
          <button type="button" onClick={onReplay}>
            {text.replay()}
          </button>
        )}
        {!another && !replayable && (
          <button type="button" onClick={() => onOpen("daily")}>
            {text.pastDailies()}
          </button>
        )}
      </div>
      <NextDaily daily={daily} afterDaily={game.source.kind === "daily"} />
      {defining && <Definitions words={game.secrets} onClose={() => setDefining(false)} />}
      {fallback}
    </section>
  );
}
