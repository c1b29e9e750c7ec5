import type { Game, View } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import { describeEnd, describeRace } from "@wordie/messages";
import { siteChallengesText, siteEndingText, siteStatsText } from "@wordie/messages/site";
import { hasNext, passOn, type SetPlayer, setOf } from "@wordie/play/challenges";
import { type GameRequest, type GameState, resultToShare, seedQueryOf } from "@wordie/play/game";
import { figuresOf } from "@wordie/play/stats";
import { define } from "@wordie/words";
import { type CSSProperties, useEffect, useRef, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { addressOf, hrefOf, linkTo } from "../../platform/routes.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Button, Dismiss, LinkButton } from "../../ui/button.tsx";
import { Countdown } from "../../ui/clock.tsx";
import { Dialog, lazyDialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { type Action, ActionList } from "../../ui/link-list.tsx";
import { MessageWithElement } from "../../ui/message-with-element.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { upTo } from "../../ui/up-to.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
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
    <Dialog title={siteEndingText(t).definitions()} onClose={onClose}>
      {words.map((word) => (
        <Definition key={word} word={word} otherwise={siteEndingText(t).noDefinition()} />
      ))}
    </Dialog>
  );
}

/** Under a daily's result: the day streak, and a bar for the dailies won in each number of turns. */
function DailyFigures({ game, daily }: { game: Game; daily: Daily }) {
  const { game: name, language } = game.rules;
  const text = siteEndingText(t);
  const spread = useLoaded(game.id, async () => {
    const dailies = [...(await platform.archive.dailies(name, language?.code)).values()];
    const { bars } = figuresOf(t, dailies, name, daily.today);
    const won = dailies.find(({ id, status }) => id === game.id && status === "won");
    const own = won && (bars.find(({ label }) => label === String(won.turns)) ?? bars.at(-1));
    return { bars, own };
  });
  const { bars = [], own } = spread ?? {};
  const spoken = bars.map(({ label, wins }) => text.bar({ label, wins })).join(", ");
  return (
    <div className={styles.figures}>
      {daily.streak !== undefined && (
        <a href={hrefOf("stats")}>{text.streak({ days: daily.streak })}</a>
      )}
      {bars.length > 0 && (
        <div role="img" aria-label={`${siteStatsText(t).spread[presetOf(name).kind]()}. ${spoken}`}>
          {bars.map((bar) => (
            <span key={bar.label} data-own={bar === own}>
              {bar.wins > 0 && <b>{bar.wins}</b>}
              <i style={{ "--share": bar.share } as CSSProperties} />
              {bar.label}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

function More({ actions, onClose }: { actions: Action[]; onClose(): void }) {
  const closing = actions.map((action) => ({
    ...action,
    onClick() {
      onClose();
      action.onClick();
    },
  }));
  return (
    <Dialog title={siteEndingText(t).more()} onClose={onClose}>
      <ActionList actions={closing} />
    </Dialog>
  );
}

/** Where to play a seeded game. One on a player's own words needs a code, which may be refused. */
function seedLinkTo(game: Game): string | undefined {
  if (game.source.kind !== "seed") return undefined;
  const query = seedQueryOf(game);
  if (query) return location.origin + addressOf(game.rules.game, query);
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
  const { captioned } = resultToShare(t, game, {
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
  const [dialog, setDialog] = useState<"more" | "definitions">();
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    // Whichever key had the focus has just left the page.
    if (fresh || view.gaveUp) ref.current?.focus();
  }, [fresh, view.gaveUp]);
  const [secret, another] = game.secrets;
  const isDefined = !game.rules.language;
  const replayable = game.source.kind === "seed" || game.source.kind === "challenge";
  const text = siteEndingText(t);
  const challenges = siteChallengesText(t);
  const afterDaily = game.source.kind === "daily";
  const toSend = endsSet || (!goesOn && !!state.rematch);
  const dailyLeads = daily.offered && !goesOn && !toSend;
  const again =
    race?.isCoach === false ? challenges.ending.rematch() : t.siteGame.ending.playAgain();
  const playOn = (
    <Button
      variant={toSend || dailyLeads || afterDaily ? "plain" : "primary"}
      onClick={onPlayAgain}
    >
      {goesOn ? challenges.ending.next() : again}
    </Button>
  );
  const sharing = (
    <Button
      variant={afterDaily && !dailyLeads ? "primary" : "plain"}
      onClick={() => share(captioned)}
    >
      <Icon name="share" />
      <span>{copied === captioned ? text.copied() : text.share()}</span>
    </Button>
  );
  const action = (
    name: "definitions" | "passOn" | "replay" | "pastDailies",
    onClick: () => void,
  ) => ({
    name: text[name](),
    purpose: text.purpose[name](),
    onClick,
  });
  const more = [
    !goesOn && action("passOn", send),
    isDefined && (another || race) && action("definitions", () => setDialog("definitions")),
    replayable && !goesOn && action("replay", onReplay),
    setOf(game) && {
      name: challenges.someoneElse(),
      purpose: text.purpose.someoneElse(),
      onClick: () => playAs({ number: "new" }),
    },
    !goesOn && action("pastDailies", () => onOpen("daily")),
  ].filter((one) => !!one);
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
      {afterDaily && <DailyFigures game={game} daily={daily} />}
      {dailyLeads && (
        <div className={styles.today}>
          <Button variant="primary" onClick={daily.play}>
            {text.playToday()}
          </Button>
          <Dismiss onClick={daily.decline} />
        </div>
      )}
      <div className={styles.actions}>
        {toSend && (
          <Button variant="primary" onClick={send}>
            {endsSet ? challenges.ending.sheet() : challenges.ending.sendRematch()}
          </Button>
        )}
        {afterDaily && sharing}
        {playOn}
        {!afterDaily && !toSend && sharing}
        <LinkButton href={hrefOf("review", { id: game.id })}>
          {t.siteGame.ending.review()}
        </LinkButton>
      </div>
      {goesOn && code && <OtherPlayers game={game} code={code} onPlayAs={playAs} />}
      <div className={styles.foot}>
        {afterDaily && daily.over && (
          <span>
            <MessageWithElement message={(time) => text.nextDaily({ time })}>
              <Countdown />
            </MessageWithElement>
          </span>
        )}
        <button type="button" aria-haspopup="dialog" onClick={() => setDialog("more")}>
          {text.more()}
          <Icon name="down" />
        </button>
      </div>
      {dialog === "more" && <More actions={more} onClose={() => setDialog(undefined)} />}
      {showsSheet && code && (
        <ScoreSheet
          game={game}
          code={code}
          last={state.rematch?.last}
          onPlayAs={playAs}
          onClose={() => setShowsSheet(false)}
        />
      )}
      {dialog === "definitions" && (
        <Definitions words={game.secrets} onClose={() => setDialog(undefined)} />
      )}
      {fallback}
    </section>
  );
}
