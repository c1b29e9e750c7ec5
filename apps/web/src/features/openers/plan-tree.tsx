import type { SearchSpace, Strategy, Tree } from "@wordie/core/coach";
import { openersText } from "@wordie/messages";
import { siteOpenersText } from "@wordie/messages/site";
import { nameOfOpening, repliesAlong, spreadChart, type TreeReply } from "@wordie/play/openers";
import { type CSSProperties, useMemo, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Note } from "../../ui/panel.tsx";
import { Bars } from "../../ui/table.tsx";
import { TileRow } from "../../ui/tile.tsx";
import styles from "./plan-tree.module.css";

export function Spread({ strategy, space }: { strategy: Strategy; space: SearchSpace }) {
  const { caption, bars } = spreadChart(t, strategy, space);
  return bars.length > 0 && <Bars caption={caption} bars={bars} />;
}

const AT_FIRST = 8;

function Reply({ reply: { row, words, tree }, onOpen }: { reply: TreeReply; onOpen(): void }) {
  const tiles = <TileRow letters={row.guess} marks={row.marks} />;
  const then = tree ? (
    <span>
      <b translate="no">{nameOfOpening(tree)}</b>{" "}
      <small>{openersText(t).words({ count: words.length })}</small>
    </span>
  ) : (
    <small>{openersText(t).noTurnLeft({ words: words.join(" ").toUpperCase() })}</small>
  );
  const content = (
    <>
      {tiles} {then}
    </>
  );
  return tree && words.some((word) => word !== tree.guess) ? (
    <button type="button" onClick={onOpen}>
      {content}
    </button>
  ) : (
    <div>{content}</div>
  );
}

/** A whole plan, one guess at a time: tapping a reply leads to the guess after it. */
export function PlanTree({ tree, space }: { tree: Tree; space: SearchSpace }) {
  const [{ path, all }, setPlace] = useState({ path: [] as string[], all: false });
  const here = useRef<HTMLParagraphElement>(null);
  const { rows, guess, left, replies } = useMemo(
    () => repliesAlong(tree, path, space),
    [tree, path, space],
  );
  const taken = rows.map(({ marks }) => marks);

  function go(to: string[]) {
    setPlace({ path: to, all: false });
    here.current?.focus();
  }

  return (
    <div className={styles.tree} style={{ "--length": guess.length } as CSSProperties}>
      {rows.map((row, turn) => (
        <TileRow key={turn} letters={row.guess} marks={row.marks} />
      ))}
      <div className={styles.step}>
        <p ref={here} tabIndex={-1} aria-live="polite">
          {siteOpenersText(t).tree.play({ guess: guess.toUpperCase(), left })}
        </p>
        {rows.length > 0 && (
          <Button onClick={() => go(taken.slice(0, -1))}>{siteOpenersText(t).tree.back()}</Button>
        )}
      </div>
      {replies.length > 0 && <Note>{siteOpenersText(t).tree.tap()}</Note>}
      <ul className={styles.replies} aria-label={siteOpenersText(t).tree.replies()}>
        {(all ? replies : replies.slice(0, AT_FIRST)).map((reply) => (
          <li key={reply.row.marks}>
            <Reply reply={reply} onOpen={() => go([...taken, reply.row.marks])} />
          </li>
        ))}
      </ul>
      {replies.length > AT_FIRST && (
        <Button onClick={() => setPlace({ path, all: !all })}>
          {all
            ? siteOpenersText(t).tree.fewer()
            : siteOpenersText(t).tree.all({ count: replies.length })}
        </Button>
      )}
    </div>
  );
}
