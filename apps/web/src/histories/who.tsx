import { elsewhereText } from "@wordie/messages";
import { useState } from "react";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/field.tsx";
import styles from "./histories.module.css";

const text = elsewhereText.site;

/** Asks which member of a chat the player is. */
export function Who({ players, onKeep }: { players: string[]; onKeep(player: string): void }) {
  const [player, setPlayer] = useState("");
  return (
    <div className={styles.form}>
      <Select
        label={text.who()}
        value={player}
        options={[["", text.choose()], ...players.map((name) => [name, name] as const)]}
        onChange={setPlayer}
      />
      <Button variant="primary" aria-disabled={!player} onClick={() => player && onKeep(player)}>
        {text.keep()}
      </Button>
    </div>
  );
}
