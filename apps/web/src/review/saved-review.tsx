import { type Game, viewOf } from "@wordie/core";
import { listsForGame } from "@wordie/core/coach";
import { describeEnd, describeRules, titleOf } from "@wordie/core/wording";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Note, Panel } from "../panels/panel.tsx";
import { type Loaded, loadGame, shelf } from "../records/index.ts";
import { hrefOf } from "../site/routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Graded } from "./graded.tsx";
import styles from "./review.module.css";

const MISSING = "That game is not saved in this browser. Import its records, or type it in below.";

function Finished({ game }: { game: Game }) {
  const lists = useMemo(() => listsForGame(game, shelf), [game]);
  const name = game.rules.game;
  const about = (
    <Panel title={titleOf(game)}>
      <div>
        <p>{describeEnd(viewOf(game))}</p>
        <Note>{`Rules: ${describeRules(game.rules).join(", ")}.`}</Note>
      </div>
      <div className={styles.links}>
        <LinkButton variant="primary" href={hrefOf(name)}>
          Play again
        </LinkButton>
        <LinkButton href={hrefOf("stats")}>Statistics</LinkButton>
      </div>
    </Panel>
  );
  return <Graded game={game} lists={lists} above={about} />;
}

/** A review would give its secret away. */
function Unfinished({ game }: { game: Game }) {
  return (
    <Panel title={titleOf(game)}>
      <p>This game is not over yet. Finish it, and its review will be here.</p>
      <div className={styles.links}>
        <LinkButton variant="primary" href={hrefOf(game.rules.game, { resume: game.id })}>
          Resume
        </LinkButton>
      </div>
    </Panel>
  );
}

export function SavedReview({ id, instead }: { id: string; instead: ReactNode }) {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => void loadGame(id).then(setLoaded), [id]);
  if (!loaded) return null;
  const { game, problem = MISSING } = loaded;
  if (game) return viewOf(game).secrets ? <Finished game={game} /> : <Unfinished game={game} />;
  return (
    <>
      <Notice problem>{problem}</Notice>
      {instead}
    </>
  );
}
