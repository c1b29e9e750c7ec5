import type { RoomPlayer } from "@wordie/core/rooms";
import { siteRoomsText } from "@wordie/messages/site";
import { type InRoom, nameOfPlayer, type RoomController } from "@wordie/play/rooms";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm, type Question } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Switch } from "../../ui/field.tsx";
import styles from "./lobby.module.css";
import { Player } from "./players.tsx";

interface PlayersDialogProps {
  controller: RoomController;
  room: InRoom;
  onClose(): void;
}

/** Who is here, the host's controls over them, and the way out. */
export function PlayersDialog({ controller, room, onClose }: PlayersDialogProps) {
  const { me, players, locked, closed } = room;
  const text = siteRoomsText(t);
  const [question, ask] = useState<Question>();
  const isHost = room.isHost && !closed;

  function control(kind: "remove" | "handOver", player: RoomPlayer) {
    const [action, name] = [text[kind].action(), nameOfPlayer(t, player)];
    const asked = { title: text[kind].title({ name }), warning: text[kind].warning(), action };
    return (
      <Button
        aria-label={`${action}: ${name}`}
        onClick={() => ask({ ...asked, onConfirm: () => controller[kind](player.seat) })}
      >
        {action}
      </Button>
    );
  }

  const role = !isHost ? "guest" : me.role === "presenter" ? "presenter" : "host";
  const leave = {
    title: text.leave.title(),
    warning: text.leave.warning({ role }),
    action: text.leave.action(),
    onConfirm: () => controller.leave(),
  };
  return (
    <>
      <Dialog
        title={text.menu.title()}
        actions={<Button onClick={() => ask(leave)}>{leave.action}</Button>}
        onClose={onClose}
      >
        {isHost && (
          <Switch
            label={text.menu.lock()}
            note={text.menu.lockNote()}
            checked={locked}
            onChange={(next) => controller.lock(next)}
          />
        )}
        <ul className={styles.roster}>
          {players.map((player) => (
            <li key={player.seat}>
              <Player player={player} room={room} />
              {isHost && player.seat !== me.seat && (
                <span>
                  {role === "host" &&
                    player.role === "player" &&
                    !player.left &&
                    control("handOver", player)}
                  {control("remove", player)}
                </span>
              )}
            </li>
          ))}
        </ul>
      </Dialog>
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
    </>
  );
}
