/** A player's name: asking for it, and drawing it. */
import { ROOM_LIMITS, type RoomPlayer } from "@wordie/core/rooms";
import { siteRoomsText } from "@wordie/messages/site";
import { type InRoom, nameOfPlayer, tagsOf } from "@wordie/play/rooms";
import { type CSSProperties, type ReactNode, useState } from "react";
import { t } from "../../platform/translator.ts";
import { TextField } from "../../ui/field.tsx";
import { setPlayerName, usePlayerName } from "../challenges/players.tsx";
import styles from "./players.module.css";

/** A new screen takes the focus that the last one's button lost, and no other. */
export function takeFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** What is typed is also remembered as this browser's name, which it starts from if `isUsual`. */
export function useName(isUsual: boolean) {
  const usual = usePlayerName().name;
  const [typed, setTyped] = useState<string>();
  function setName(name: string) {
    setTyped(name);
    setPlayerName(name);
  }
  return [typed ?? (isUsual ? usual : ""), setName] as const;
}

interface NameFieldProps {
  label: string;
  value: string;
  action: ReactNode;
  onChange(name: string): void;
}

export function NameField({ onChange, ...props }: NameFieldProps) {
  return (
    <TextField
      autoCapitalize="words"
      required
      maxLength={ROOM_LIMITS.nameLength}
      onChange={({ target }) => onChange(target.value)}
      {...props}
    />
  );
}

/** Seats this far apart on the colour wheel never repeat a colour. */
const GOLDEN_ANGLE = 137.5;

/** A name's first character, in its seat's colour. It is a picture, of side `--avatar`. */
export function Avatar({ seat, name }: Pick<RoomPlayer, "seat" | "name">) {
  const colour = { "--hue": 265 + seat * GOLDEN_ANGLE } as CSSProperties;
  const [first = ""] = name;
  return (
    <span className={styles.avatar} style={colour} data-letter={first.toUpperCase()} aria-hidden />
  );
}

/** Isolated, so that a name written from the right moves nothing around it. */
export function Name({ player }: { player: RoomPlayer }) {
  return (
    <bdi className={styles.name} translate="no">
      {nameOfPlayer(t, player)}
    </bdi>
  );
}

/** With `room`, it also says who is the host, and which is the reader. */
export function Player({ player, room }: { player: RoomPlayer; room?: InRoom }) {
  const own = room?.me.seat === player.seat ? [siteRoomsText(t).you()] : [];
  const tags = room ? [...own, ...tagsOf(t, player, room)] : [];
  return (
    <span className={styles.player}>
      <Avatar seat={player.seat} name={nameOfPlayer(t, player)} />
      <span>
        <Name player={player} /> {tags.length > 0 && <small>{tags.join(", ")}</small>}
      </span>
    </span>
  );
}
