import type { HangmanView, Mark, View, WordView } from "@wordie/core";
import { keyboardOf } from "@wordie/core/rules";
import { markName } from "@wordie/messages";
import type { CSSProperties } from "react";
import { useStored } from "../../../platform/storage/stored.ts";
import { t } from "../../../platform/translator.ts";
import { Icon } from "../../../ui/icon.tsx";
import { appearance } from "../../settings/appearance.ts";
import styles from "./keyboard.module.css";

interface Known {
  mark?: Mark | "struck";
  /** With several boards, the letter's mark on each; none on one that is solved. */
  pips?: { board: number; mark?: Mark }[];
  spoken?: string;
}

function inHangman({ turns }: HangmanView, letter: string): Known {
  if (turns.some(({ hint }) => hint === letter))
    return { mark: "struck", spoken: t.siteGame.keys.ruledOut() };
  const turn = turns.find(({ guess }) => guess === letter);
  if (!turn) return {};
  return turn.hit
    ? { mark: "G", spoken: t.siteGame.keys.inWord() }
    : { mark: "B", spoken: markName(t, "B") };
}

function onBoards({ boards }: WordView, letter: string): Known {
  if (boards.length === 1) {
    const mark = boards[0]?.keys[letter];
    return { mark, spoken: mark && markName(t, mark) };
  }
  const pips = boards.map(({ keys, solved }, i) => ({
    board: i + 1,
    mark: solved ? undefined : keys[letter],
  }));
  const found = pips.flatMap(({ board, mark }) =>
    mark && mark !== "B" ? t.siteGame.keys.onBoard({ mark: markName(t, mark), board }) : [],
  );
  if (found.length > 0) return { pips, spoken: found.join(", ") };
  return pips.some(({ mark }) => mark) ? { mark: "B", spoken: markName(t, "B") } : {};
}

function Key({ letter, known, onPress }: { letter: string; known: Known; onPress(): void }) {
  const name = letter.toUpperCase();
  const { mark, pips, spoken } = known;
  return (
    <button
      type="button"
      aria-label={spoken && t.siteGame.keys.known({ letter: name, known: spoken })}
      onClick={onPress}
    >
      <span className={styles.cap} data-key={mark}>
        {name}
        {pips && (
          <span className={styles.pips} style={{ "--boards": pips.length } as CSSProperties}>
            {pips.map(({ board, mark }) => (
              <i key={board} data-pip={mark ?? "solved"} />
            ))}
          </span>
        )}
      </span>
    </button>
  );
}

interface KeyboardProps {
  view: View;
  intents: { type(letter: string): void; enter(): void; erase(): void };
}

export function Keyboard({ view, intents }: KeyboardProps) {
  const { layout } = useStored(appearance);
  const lines = keyboardOf(view.rules, layout);
  const keys = Math.max(...lines.map(({ length }) => length));
  const [top, middle, bottom] = lines.map((line) =>
    Array.from(line, (letter) => (
      <Key
        key={letter}
        letter={letter}
        known={view.kind === "words" ? onBoards(view, letter) : inHangman(view, letter)}
        onPress={() => intents.type(letter)}
      />
    )),
  );
  const typing = view.kind === "words";
  return (
    <fieldset
      key={layout}
      className={styles.keyboard}
      aria-label={t.siteGame.keys.all()}
      translate="no"
      data-kind={view.kind}
      style={{ "--keys": keys } as CSSProperties}
    >
      <div>{top}</div>
      <div>{middle}</div>
      <div>
        {typing && (
          <button type="button" className={styles.wide} onClick={() => intents.enter()}>
            <span className={styles.enter}>{t.siteGame.keys.enter()}</span>
          </button>
        )}
        {bottom}
        {typing && (
          <button
            type="button"
            className={styles.wide}
            aria-label={t.siteGame.keys.backspace()}
            onClick={() => intents.erase()}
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
