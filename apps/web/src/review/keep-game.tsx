import type { PlayedGame } from "@wordie/core/coach";
import { bringingText } from "@wordie/messages";
import { type Brought, dayOf, keepBrought } from "@wordie/play/bringing";
import type { Keeping } from "@wordie/play/elsewhere";
import { type FormEvent, useState } from "react";
import { room } from "../site/room.ts";
import { hrefOf } from "../site/routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./review.module.css";

/** Keeps a game as played elsewhere. Without `game` it has no words, and its day is its puzzle's. */
export function KeepGame({ brought, game }: { brought: Brought; game?: PlayedGame }) {
  const [day, setDay] = useState(() => dayOf(brought, room.clock()));
  const [keeping, setKeeping] = useState<Keeping>();
  const text = bringingText.site;
  const isKept = keeping && keeping.kind !== "refused" && keeping.kind !== "unsaved";

  async function keep(event: FormEvent) {
    event.preventDefault();
    setKeeping(await keepBrought(room, { brought, game }, game && day));
  }

  return (
    <form className={styles.keep} onSubmit={keep}>
      {game && (
        <TextField
          type="date"
          label={text.day()}
          value={day}
          onChange={({ target }) => setDay(target.value)}
        />
      )}
      <Button type="submit" variant={game ? "primary" : "plain"}>
        {game ? text.keepGame() : text.keepResult()}
      </Button>
      {keeping && <Notice problem={!isKept}>{keeping.message}</Notice>}
      {isKept && <LinkButton href={hrefOf("stats")}>{text.seeKept()}</LinkButton>}
    </form>
  );
}
