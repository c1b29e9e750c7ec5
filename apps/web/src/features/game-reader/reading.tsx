import type { Mark } from "@wordie/core";
import { markName } from "@wordie/messages";
import {
  doubtsOf,
  type ParsedGame,
  type Place,
  withoutDoubts,
  withTile,
} from "@wordie/play/game-reader";
import { type CSSProperties, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note } from "../../ui/panel.tsx";
import { Tile } from "../../ui/tile.tsx";
import styles from "./bringing.module.css";
import { MendTile } from "./mend-tile.tsx";

/** The rows of a picture, with its doubtful tiles marked. A tap on any tile corrects it. */
export function Reading({
  parsed,
  onChange,
}: {
  parsed: ParsedGame;
  onChange(to: ParsedGame): void;
}) {
  const [mending, setMending] = useState<Place>();
  const text = t.gameReader.site;
  const { length: count } = doubtsOf(parsed);
  const tileAt = ({ row, place }: Place) => ({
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
          <Notice>{t.gameReader.doubtful({ count })}</Notice>
          <Button variant="primary" onClick={() => onChange(withoutDoubts(parsed))}>
            {text.right()}
          </Button>
        </>
      ) : (
        <Note>{text.tap()}</Note>
      )}
      {mending && (
        <MendTile
          at={mending}
          read={tileAt(mending)}
          onMend={(letter, mark) => onChange(withTile(parsed, mending, letter, mark))}
          onClose={() => setMending(undefined)}
        />
      )}
    </>
  );
}
