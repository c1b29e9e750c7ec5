import type { Mark, Row } from "@wordie/core";
import { markName } from "@wordie/messages";
import type { KeyboardEvent } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Tile } from "../../ui/tile.tsx";

const NEXT: Record<Mark, Mark> = { B: "Y", Y: "G", G: "B" };

interface Props {
  row: Row;
  label: string;
  onChange(marks: string): void;
}

/** A guess whose tiles are buttons that step through the three marks. */
export function EditableRow({ row: { guess, marks }, label, onChange }: Props) {
  function mark(place: number, to: Mark) {
    onChange([...marks].with(place, to).join(""));
    announce(
      t.siteSolve.marked({ letter: guess.charAt(place).toUpperCase(), mark: markName(t, to) }),
    );
  }

  function onKey(event: KeyboardEvent<HTMLElement>, place: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const { previousElementSibling: left, nextElementSibling: right } = event.currentTarget;
    if (key in NEXT) mark(place, key as Mark);
    else if (key !== "ARROWLEFT" && key !== "ARROWRIGHT") return;
    event.preventDefault();
    ((key === "ARROWLEFT" ? left : right) as HTMLElement | null)?.focus();
  }

  const places = Array.from(guess, (_, place) => place);
  return (
    <fieldset aria-label={label}>
      {places.map((place) => {
        const [letter, now] = [guess.charAt(place), marks[place] as Mark];
        return (
          <button
            key={place}
            type="button"
            aria-label={t.siteSolve.tile({
              letter: letter.toUpperCase(),
              place: place + 1,
              mark: markName(t, now),
            })}
            onClick={() => mark(place, NEXT[now])}
            onKeyDown={(event) => onKey(event, place)}
          >
            <Tile letter={letter} mark={now} />
          </button>
        );
      })}
    </fieldset>
  );
}
