import type { HangmanView, Mark, View, WordView } from "@wordie/core";
import { MARK_NAMES } from "@wordie/core/wording";
import type { Table } from "../play/table.ts";
import { Icon } from "../ui/icon.tsx";
import styles from "./keyboard.module.css";

const LINES = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

interface Known {
  mark?: Mark | "struck";
  /** With several boards, the letter's mark on each; none on one that is solved. */
  pips?: { board: number; mark?: Mark }[];
  spoken?: string;
}

function inHangman({ turns }: HangmanView, letter: string): Known {
  if (turns.some(({ hint }) => hint === letter)) return { mark: "struck", spoken: "ruled out" };
  const turn = turns.find(({ guess }) => guess === letter);
  if (!turn) return {};
  return turn.hit ? { mark: "G", spoken: "in the word" } : { mark: "B", spoken: MARK_NAMES.B };
}

function onBoards({ boards }: WordView, letter: string): Known {
  if (boards.length === 1) {
    const mark = boards[0]?.keys[letter];
    return { mark, spoken: mark && MARK_NAMES[mark] };
  }
  const pips = boards.map(({ keys, solved }, i) => ({
    board: i + 1,
    mark: solved ? undefined : keys[letter],
  }));
  const found = pips.flatMap(({ board, mark }) =>
    mark && mark !== "B" ? `${MARK_NAMES[mark]} on board ${board}` : [],
  );
  if (found.length > 0) return { pips, spoken: found.join(", ") };
  return pips.some(({ mark }) => mark) ? { mark: "B", spoken: MARK_NAMES.B } : {};
}

function Key({ letter, known, onPress }: { letter: string; known: Known; onPress(): void }) {
  const name = letter.toUpperCase();
  const { mark, pips, spoken } = known;
  return (
    <button type="button" aria-label={spoken && `${name}, ${spoken}`} onClick={onPress}>
      <span className={styles.cap} data-key={mark}>
        {name}
        {pips && (
          <span className={styles.pips} data-boards={pips.length}>
            {pips.map(({ board, mark }) => (
              <i key={board} data-pip={mark ?? "solved"} />
            ))}
          </span>
        )}
      </span>
    </button>
  );
}

export function Keyboard({ view, table }: { view: View; table: Table }) {
  const [top, middle, bottom] = LINES.map((line) =>
    Array.from(line, (letter) => (
      <Key
        key={letter}
        letter={letter}
        known={view.kind === "words" ? onBoards(view, letter) : inHangman(view, letter)}
        onPress={() => table.type(letter)}
      />
    )),
  );
  const typing = view.kind === "words";
  return (
    <fieldset
      className={styles.keyboard}
      aria-label="Keyboard"
      translate="no"
      data-kind={view.kind}
    >
      <div>{top}</div>
      <div>{middle}</div>
      <div>
        {typing && (
          <button type="button" className={styles.wide} onClick={() => table.enter()}>
            <span className={styles.enter}>Enter</span>
          </button>
        )}
        {bottom}
        {typing && (
          <button
            type="button"
            className={styles.wide}
            aria-label="Backspace"
            onClick={() => table.erase()}
          >
            <span className={styles.cap}>
              <Icon name="backspace" />
            </span>
          </button>
        )}
      </div>
    </fieldset>
  );
}
