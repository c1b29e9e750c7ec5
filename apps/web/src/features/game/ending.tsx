import type { Game, View } from "@wordie/core";
import { describeEnd, describeRace } from "@wordie/messages";
import { siteChallengesText } from "@wordie/messages/site";
import { hasNext, passOn, type SetPlayer, setOf } from "@wordie/play/challenges";
import { type GameRequest, type GameState, resultToShare, seedQueryOf } from "@wordie/play/game";
import { define } from "@wordie/words";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { hrefOf, linkTo } from "../../platform/routes.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Button, Dismiss, LinkButton } from "../../ui/button.tsx";
import { Countdown } from "../../ui/clock.tsx";
import { Dialog, lazyDialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { MessageWithElement } from "../../ui/message-with-element.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { upTo } from "../../ui/up-to.ts";
import { OtherPlayers, setPlayerName } from "../challenges/players.tsx";
import { appearance } from "../settings/appearance.ts";
import styles from "./ending.module.css";
import type { Daily } from "./use-daily.ts";

/** Multiples of an irrational number, which scatter evenly with no need for chance. */
const scatter = (i: number, by: number) => ((i * by) % 1).toFixed(3);

/** A shower of leaves and seeds. */
function Confetti() {
  return (
    <div className={styles.confetti} aria-hidden data-confetti>
      {upTo(48).map((i) => (
        <i
          key={i}
          style={{ "--x": scatter(i, Math.SQRT2), "--t": scatter(i, Math.E) } as CSSProperties}
        />
      ))}
    </div>
  );
}

/** `otherwise` stands in for a definition that is missing, or that cannot be fetched. */
function Definition({ word, otherwise = "" }: { word: string; otherwise?: string }) {
  const [meaning, setMeaning] = useState("");
  useEffect(() => {
    define(word)
      .catch(() => undefined)
      .then((found) => setMeaning(found ?? otherwise));
  }, [word, otherwise]);
  return (
    <p>
      {meaning && (
        <span>
          <dfn translate="no">{`${word}:`}</dfn> {meaning}
        </span>
      )}
    </p>
  );
}

function Definitions({ words, onClose }: { words: readonly string[]; onClose(): void }) {
  return (
    <Dialog title={t.siteGame.ending.definitions()} onClose={onClose}>
      {words.map((word) => (
        <Definition key={word} word={word} otherwise={t.siteGame.ending.noDefinition()} />
      ))}
    </Dialog>
  );
}

/** Under a result: today's daily if it is unplayed. Under a daily's, also the next, and the streak. */
function NextDaily({ daily, afterDaily }: { daily: Daily; afterDaily: boolean }) {
  const { offered, over, streak } = daily;
  if (!offered && !afterDaily) return null;
  return (
    <div className={styles.daily}>
      {!afterDaily && <span>{t.siteGame.ending.unplayed()}</span>}
      {offered && (
        <div>
          <Button onClick={daily.play}>{t.siteGame.playToday()}</Button>
          <Dismiss onClick={daily.decline} />
        </div>
      )}
      {over && (
        <span>
          <MessageWithElement message={(time) => t.siteGame.ending.nextDaily({ time })}>
            <Countdown />
          </MessageWithElement>
        </span>
      )}
      {afterDaily && streak !== undefined && (
        <a href={hrefOf("stats")}>{t.siteGame.ending.streak({ days: streak })}</a>
      )}
    </div>
  );
}

interface NextStepsProps {
  game: Game;
  state: GameState;
  onPlayAgain(): void;
  onSend(): void;
  /** The button that shares the result. It gives way where there is more than that to send. */
  children: ReactNode;
}

/** The ending's first two buttons, the one to press first leading. */
function NextSteps({ game, state, onPlayAgain, onSend, children }: NextStepsProps) {
  const goesOn = hasNext(game);
  const again =
    state.race?.isCoach === false
      ? siteChallengesText(t).ending.rematch()
      : t.siteGame.ending.playAgain();
  const toSend = !goesOn && (setOf(game) || state.rematch);
  const play = (
    <Button variant={toSend ? "plain" : "primary"} onClick={onPlayAgain}>
      {goesOn ? siteChallengesText(t).ending.next() : again}
    </Button>
  );
  return (
    <>
      {toSend && (
        <Button variant="primary" onClick={onSend}>
          {setOf(game)
            ? siteChallengesText(t).ending.sheet()
            : siteChallengesText(t).ending.sendRematch()}
        </Button>
      )}
      {play}
      {!toSend && children}
    </>
  );
}

/** Where to play a seeded game. One on a player's own words needs a code, which may be refused. */
function seedLinkTo(game: Game): string | undefined {
  if (game.source.kind !== "seed") return undefined;
  const query = seedQueryOf(game);
  if (query) return location.origin + hrefOf(game.rules.game, query);
  try {
    return linkTo(game.rules.game, passOn(game));
  } catch {
    return undefined;
  }
}

const ScoreSheet = lazyDialog(
  async () => (await import("../challenges/score-sheet.tsx")).ScoreSheet,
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
  onStart(request: Omit<GameRequest, "game">): void;
  onOpen(tab: "challenge" | "daily"): void;
}

/** Takes the keyboard's place, so that the finished board stays in view. */
export function Ending(props: EndingProps) {
  const { game, state, view, fresh, daily, onPlayAgain, onReplay, onStart, onOpen } = props;
  const { race, code } = state;
  const { highContrast } = useStored(appearance);
  const { grid, words } = resultToShare(t, game, {
    highContrast,
    race,
    link: () => seedLinkTo(game),
  });
  const goesOn = hasNext(game);
  const endsSet = !!setOf(game) && !goesOn;
  const [showsSheet, setShowsSheet] = useState(endsSet);
  const send = () => (endsSet ? setShowsSheet(true) : onOpen("challenge"));
  function playAs(player: SetPlayer) {
    setPlayerName(player.name ?? "");
    onStart({ options: { challenge: code }, player });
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
        <NextSteps game={game} state={state} onPlayAgain={onPlayAgain} onSend={send}>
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
          <button type="button" onClick={send}>
            {t.siteGame.ending.passOn()}
          </button>
        )}
        {replayable && !goesOn && (
          <button type="button" onClick={onReplay}>
            {t.siteGame.ending.replay()}
          </button>
        )}
        {setOf(game) && !showsSheet && (
          <button type="button" onClick={() => playAs({ number: "new" })}>
            {siteChallengesText(t).someoneElse()}
          </button>
        )}
        {!another && !race && !replayable && (
          <button type="button" onClick={() => onOpen("daily")}>
            {t.siteGame.ending.pastDailies()}
          </button>
        )}
      </div>
      {goesOn && code && <OtherPlayers game={game} code={code} onPlayAs={playAs} />}
      {!goesOn && <NextDaily daily={daily} afterDaily={game.source.kind === "daily"} />}
      {showsSheet && code && (
        <ScoreSheet
          game={game}
          code={code}
          last={state.rematch?.last}
          onPlayAs={playAs}
          onClose={() => setShowsSheet(false)}
        />
      )}
      {defining && <Definitions words={game.secrets} onClose={() => setDefining(false)} />}
      {fallback}
    </section>
  );
}
