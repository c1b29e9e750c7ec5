import type { Mark } from "@wordie/core";
import { alphabetOf, LANGUAGES, languageIn } from "@wordie/core/rules";
import { gameReaderText, markName } from "@wordie/messages";
import {
  doubtsOf,
  type ParsedGame,
  type TilePosition,
  withoutDoubts,
  withTile,
} from "@wordie/play/game-reader";
import { type CSSProperties, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Radios, Select } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note } from "../../ui/panel.tsx";
import { Tile } from "../../ui/tile.tsx";
import styles from "./game-reader.module.css";

interface MendTileProps {
  at: TilePosition;
  read: { letter: string; mark: Mark };
  onMend(letter: string, mark: Mark): void;
  onClose(): void;
}

/** A picture is corrected before its language is known. */
const ALPHABETS = LANGUAGES.map((code) =>
  alphabetOf({ language: languageIn({ language: code }) }),
).join("");
const MARKS = ["B", "Y", "G"] as const;

/** The letter is picked from a list, as a phone's keyboard would cover the dialog. */
function CorrectTile({ at, read, onMend, onClose }: MendTileProps) {
  const [letter, setLetter] = useState(read.letter);
  const [mark, setMark] = useState(read.mark);
  const text = gameReaderText(t).site;
  const letters = [...new Set(ALPHABETS.toUpperCase())];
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

/** The rows of a picture, with its doubtful tiles marked. A tap on any tile corrects it. */
export function Reading({
  parsed,
  onChange,
}: {
  parsed: ParsedGame;
  onChange(to: ParsedGame): void;
}) {
  const [mending, setMending] = useState<TilePosition>();
  const text = gameReaderText(t).site;
  const { length: count } = doubtsOf(parsed);
  const tileAt = ({ row, place }: TilePosition) => ({
    letter: parsed.rows[row]?.guess?.charAt(place).toUpperCase() ?? "",
    mark: parsed.rows[row]?.marks?.[place] as Mark,
  });
  const shape = { "--length": parsed.rows[0]?.guess?.length } as CSSProperties;
  return (
    <>
      <fieldset className={styles.board} style={shape} aria-label={text.read()}>
        {parsed.rows.map(({ guess = "", doubtful }, row) => (
          <fieldset key={row} aria-label={text.row({ number: row + 1, guess })}>
            {Array.from(guess, (_, place) => {
              const { letter, mark } = tileAt({ row, place });
              const isDoubtful = doubtful?.includes(place);
              const said = {
                letter,
                place: place + 1,
                mark: markName(t, mark),
                doubtful: !!isDoubtful,
              };
              return (
                <button
                  key={place}
                  type="button"
                  aria-label={text.tile(said)}
                  data-doubtful={isDoubtful}
                  onClick={() => setMending({ row, place })}
                >
                  <Tile letter={letter} mark={mark} />
                </button>
              );
            })}
          </fieldset>
        ))}
      </fieldset>
      {count > 0 ? (
        <>
          <Notice>{gameReaderText(t).doubtful({ count })}</Notice>
          <Button variant="primary" onClick={() => onChange(withoutDoubts(parsed))}>
            {text.right()}
          </Button>
        </>
      ) : (
        <Note>{text.tap()}</Note>
      )}
      {mending && (
        <CorrectTile
          at={mending}
          read={tileAt(mending)}
          onMend={(letter, mark) => onChange(withTile(parsed, mending, letter, mark))}
          onClose={() => setMending(undefined)}
        />
      )}
    </>
  );
}

/** A shared result's colours, to remind the player of the words that go with them. */
export function Squares({ parsed }: { parsed: ParsedGame }) {
  const grid = parsed.rows.flatMap(({ marks }) => (marks ? [[...marks] as Mark[]] : []));
  if (grid.length === 0) return null;
  return (
    <ol className={styles.squares} aria-label={gameReaderText(t).site.squares()}>
      {grid.map((marks, row) => (
        <li key={row}>
          <span role="img" aria-label={marks.map((mark) => markName(t, mark)).join()}>
            {marks.map((mark, place) => (
              <Tile key={place} mark={mark} />
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
