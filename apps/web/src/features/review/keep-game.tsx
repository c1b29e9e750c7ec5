import type { PlayedGame } from "@wordie/core/coach";
import { dayOf, keepBrought, type ParsedGame } from "@wordie/play/game-reader";
import type { Keeping } from "@wordie/play/results";
import { type FormEvent, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./review.module.css";

/** Keeps a game as played elsewhere. Without `game` it has no words, and its day is its puzzle's. */
export function KeepGame({ parsed, game }: { parsed: ParsedGame; game?: PlayedGame }) {
  // Until the player touches it, the day that is shown is only a guess.
  const [day, setDay] = useState<string>();
  const [keeping, setKeeping] = useState<Keeping>();
  const text = t.gameReader.site;
  const isKept = keeping && ["added", "updated", "unchanged"].includes(keeping.kind);

  async function keep(event: FormEvent) {
    event.preventDefault();
    const kept = await keepBrought(t, platform, { parsed, game }, game && day);
    setKeeping(kept);
    if (kept.kind === "clash") setDay("");
  }

  return (
    <form className={styles.keep} onSubmit={keep}>
      {game && (
        <TextField
          type="date"
          label={text.day()}
          required
          value={day ?? dayOf(parsed, platform.clock())}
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
