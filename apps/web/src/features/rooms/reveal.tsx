/** After a round: the secret, the standings and everyone's letters. After the last, the podium. */
import type { View } from "@wordie/core";
import type { RoomPlayer, RoundResult, Standing } from "@wordie/core/rooms";
import { siteRoomsText } from "@wordie/messages/site";
import {
  describeFinish,
  describePoints,
  describeWinners,
  type InRoom,
  nameOfPlayer,
  type Revealed,
  type RoomController,
  revealOf,
  type Skills,
  wordOf,
} from "@wordie/play/rooms";
import { type CSSProperties, memo, useEffect, useEffectEvent, useMemo, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { lazyDialog } from "../../ui/dialog.tsx";
import { Tile, TileRow } from "../../ui/tile.tsx";
import { upTo } from "../../ui/up-to.ts";
import { Avatar, Name, Player } from "./players.tsx";
import styles from "./reveal.module.css";
import { describePlace, inLine } from "./wording.ts";

const ReviewDialog = lazyDialog(async () => (await import("./review-dialog.tsx")).ReviewDialog);

const PODIUM = 3;
/** The standings show this many, and the reader's own place. Nobody is shown to be last. */
const LEADERS = 5;
const CONFETTI = 28;

const playerOf = ({ players }: InRoom, { seat }: Standing) =>
  players.find((player) => player.seat === seat) as RoomPlayer;

function Podium({ room }: { room: InRoom }) {
  const best = room.standings.slice(0, PODIUM).filter(({ points }) => points > 0);
  return (
    <section className={styles.podium} aria-label={siteRoomsText(t).reveal.podium()}>
      {best.length > 0 && (
        <div className={styles.confetti} aria-hidden>
          {upTo(CONFETTI).map((piece) => (
            <i
              key={piece}
              style={{ "--at": piece / CONFETTI, "--lag": (piece * 7) % 11 } as CSSProperties}
            />
          ))}
        </div>
      )}
      <h2>{describeWinners(t, room)}</h2>
      {best.length > 0 && !room.settings.together && (
        <ol>
          {best.map((standing) => {
            const player = playerOf(room, standing);
            return (
              <li key={player.seat} data-rank={standing.rank}>
                <Avatar seat={player.seat} name={nameOfPlayer(t, player)} />
                <Name player={player} />
                <div>
                  <b>{standing.rank}</b> <span>{describePoints(t, standing)}</span>
                </div>
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}

function Standings({ room, result }: { room: InRoom; result: RoundResult }) {
  const { standings, me, phase } = room;
  const isOnPodium = ({ points }: Standing, place: number) =>
    phase === "final" && place < PODIUM && points > 0;
  const shown = standings.filter(
    (one, place) => !isOnPodium(one, place) && (place < LEADERS || one.seat === me.seat),
  );
  const most = standings[0]?.points || 1;
  if (shown.length === 0) return null;
  return (
    <ol className={styles.standings} aria-label={siteRoomsText(t).reveal.standings()}>
      {shown.map((standing) => {
        const { seat, rank, points } = standing;
        const gained = result.finishes.find((finish) => finish.seat === seat)?.points;
        return (
          <li
            key={seat}
            data-own={seat === me.seat}
            style={{ "--share": points / most } as CSSProperties}
          >
            <b>{rank}</b>
            <Player player={playerOf(room, standing)} room={room} />
            <small>{gained && result.number > 1 ? `+${gained}` : ""}</small>
            <span>{describePoints(t, standing)}</span>
          </li>
        );
      })}
    </ol>
  );
}

function Secret({ result }: { result: RoundResult }) {
  const { secrets, written = secrets } = result.game;
  const words = written.flatMap((secret) => secret.split(" "));
  const longest = Math.max(...words.map(({ length }) => length));
  return (
    <div className={styles.secret}>
      <h2>{siteRoomsText(t).reveal.word({ count: secrets.length })}</h2>
      <p
        role="img"
        aria-label={wordOf(result).toUpperCase()}
        style={{ "--letters": words.length > 2 ? 2 * longest + 1 : longest } as CSSProperties}
      >
        {words.map((word, i) => (
          <span key={i} className={styles.word}>
            {Array.from(word, (letter, place) => (
              <Tile key={place} letter={letter} mark="G" />
            ))}
          </span>
        ))}
      </p>
    </div>
  );
}

/** Each skill that comes redraws every card, but none of their tiles. */
const Guesses = memo(function Guesses({ view }: { view: View }) {
  if (view.kind === "hangman") {
    return (
      <div className={styles.letters}>
        {view.turns.map(({ guess, hit }, turn) => (
          <TileRow key={turn} letters={guess} marks={(hit ? "G" : "B").repeat(guess.length)} />
        ))}
      </div>
    );
  }
  // With several boards, a guess is shown on the one that it solved, or else the first still open.
  const marks = view.guesses.map((_, turn) => {
    const all = view.boards.flatMap(({ rows }) => rows[turn]?.marks ?? []);
    return all.find((one) => /^G+$/.test(one)) ?? all[0];
  });
  return (
    <div className={styles.rows} style={{ "--letters": view.rules.length } as CSSProperties}>
      {view.guesses.map((guess, turn) => (
        <TileRow key={turn} letters={guess} marks={marks[turn]} />
      ))}
    </div>
  );
});

/** Points go to all alike on a shared board, so they are left out there. */
function factsOf(finish: Revealed, skills: Skills, { settings }: InRoom): string {
  const points = describePoints(t, finish);
  const facts = describeFinish(t, finish, skills);
  return inLine(facts.filter((fact) => !settings.together || fact !== points));
}

interface RevealProps {
  controller: RoomController;
  room: InRoom;
  result: RoundResult;
  skills: Skills;
}

export function Reveal({ controller, room, result, skills }: RevealProps) {
  const text = siteRoomsText(t).reveal;
  const { together } = room.settings;
  const [isReviewing, setReviewing] = useState(false);
  const all = useMemo(() => revealOf(room, result), [room, result]);
  const grade = useEffectEvent(() => void controller.grade(result));
  useEffect(() => grade(), []);
  const own = together ? all[0] : all.find(({ player }) => player.seat === room.me.seat);
  const cards = together ? all.slice(0, 1) : all;
  const crowd = cards.length > 10 ? "many" : cards.length > 3 ? "some" : "few";
  return (
    <div className={styles.reveal} data-crowd={crowd}>
      <div className={styles.summary} data-final={room.phase === "final"}>
        {room.phase === "final" && <Podium room={room} />}
        <Secret result={result} />
        {own && (
          <div className={styles.own}>
            <p>
              <b>{text.own({ together, won: own.won })}</b>{" "}
              <span>{factsOf(own, skills, room)}</span>{" "}
              {room.standings.length > PODIUM && <span>{describePlace(room)}</span>}
            </p>
            {own.view.guesses.length > 0 && (
              <Button onClick={() => setReviewing(true)}>{t.siteGame.ending.review()}</Button>
            )}
          </div>
        )}
        {!together && <Standings room={room} result={result} />}
      </div>
      <section className={styles.games} aria-label={together ? text.board() : text.games()}>
        <ul>
          {cards.map((finish) => (
            <li key={finish.seat} data-won={finish.won}>
              {!together && (
                <>
                  <Name player={finish.player} />
                  <small>{factsOf(finish, skills, room)}</small>
                </>
              )}
              <Guesses view={finish.view} />
            </li>
          ))}
        </ul>
      </section>
      {isReviewing && own && <ReviewDialog game={own.game} onClose={() => setReviewing(false)} />}
    </div>
  );
}
