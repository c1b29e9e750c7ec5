import { roomsText } from "@wordie/messages";
import { siteRoomsText } from "@wordie/messages/site";
import { qrCodeOf } from "@wordie/play/challenges";
import { describeSettings, type InRoom } from "@wordie/play/rooms";
import { useMemo } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import styles from "./lobby.module.css";
import { Avatar, Player } from "./players.tsx";
import { countPlayers, inLine, playersIn } from "./wording.ts";

/** The code to read out, the address to type it at, and the link as a QR code and to send. */
export function Invite({ room: { code, link, isLocal, locked } }: { room: InRoom }) {
  const text = siteRoomsText(t);
  const { share, copied, fallback } = useSharing();
  const qr = useMemo(() => qrCodeOf(t, link).value?.svg, [link]);
  const { host, pathname } = new URL(link);
  return (
    <div className={styles.invite}>
      <p className={styles.code} role="img" aria-label={text.room({ code: [...code].join(" ") })}>
        {Array.from(code, (character, place) => (
          <span key={place} translate="no">
            {character}
          </span>
        ))}
      </p>
      {qr && <img src={`data:image/svg+xml,${encodeURIComponent(qr)}`} alt={text.invite.qr()} />}
      <div className={styles.where}>
        <p>
          <span>{text.invite.where()}</span>{" "}
          <a href={link} target="_blank" rel="noreferrer" translate="no">
            {host}
            <wbr />
            {pathname.slice(0, -1)}
          </a>
        </p>
        <Button onClick={() => share(link)}>
          {copied ? text.invite.copied() : text.invite.share()}
        </Button>
      </div>
      {isLocal && <Notice>{roomsText(t).localOnly()}</Notice>}
      {locked && <Notice>{roomsText(t).event.locked({ locked })}</Notice>}
      {fallback}
    </div>
  );
}

export function Lobby({ room }: { room: InRoom }) {
  const text = siteRoomsText(t);
  const players = playersIn(room);
  const { isHost, me, settings } = room;
  return (
    <div className={styles.lobby}>
      {isHost ? (
        <Invite room={room} />
      ) : (
        <div className={styles.welcome}>
          <Avatar seat={me.seat} name={me.name} />
          <h2>{text.lobby.in({ name: me.name })}</h2>
          <p>{text.host.modeNote(settings)}</p>
        </div>
      )}
      <div
        className={styles.players}
        data-crowd={players.length > 36}
        data-full={players.length > 70}
      >
        <h2>{countPlayers(room)}</h2>
        <p>{inLine(describeSettings(t, settings))}</p>
        {players.length === 0 ? (
          <p>{text.lobby.empty()}</p>
        ) : (
          <ul>
            {players.map((player) => (
              <li key={player.seat}>
                <Player player={player} room={room} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
