import type { Mark } from "@wordie/core";
import { alphabetOf } from "@wordie/core/rules";
import { markName } from "@wordie/messages";
import type { Place } from "@wordie/play/game-reader";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/field.tsx";
import { Radios } from "../../ui/radios.tsx";
import { Tile } from "../../ui/tile.tsx";
import styles from "./bringing.module.css";

interface MendTileProps {
  at: Place;
  read: { letter: string; mark: Mark };
  onMend(letter: string, mark: Mark): void;
  onClose(): void;
}

const MARKS = ["B", "Y", "G"] as const;

/** The letter is picked from a list, as a phone's keyboard would cover the dialog. */
export function MendTile({ at, read, onMend, onClose }: MendTileProps) {
  const [letter, setLetter] = useState(read.letter);
  const [mark, setMark] = useState(read.mark);
  const text = t.gameReader.site;
  const letters = [...alphabetOf({})].map((one) => one.toUpperCase());
  return (
    <Dialog
      title={text.mending({ row: at.row + 1, place: at.place + 1 })}
      onClose={onClose}
      actions={
        <Button type="submit" variant="primary" onClick={() => onMend(letter, mark)}>
          {text.done()}
        </Button>
      }
    >
      <div className={styles.mending}>
        <Tile letter={letter} mark={mark} />
        <Select
          label={text.letter()}
          value={letter}
          options={letters.map((one) => [one, one] as const)}
          onChange={setLetter}
        />
      </div>
      <Radios
        label={text.colour()}
        value={mark}
        options={MARKS.map((one) => [one, markName(t, one)] as const)}
        onChange={setMark}
      />
    </Dialog>
  );
}
