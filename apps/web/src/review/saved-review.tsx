import { type Game, viewOf } from "@wordie/core";
import { listsForGame } from "@wordie/core/coach";
import { describeEnd, describeRules, titleOf } from "@wordie/core/wording";
import { siteReviewText, siteText } from "@wordie/messages";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { hrefOf } from "../site/routes.ts";
import { type Loaded, loadGame, shelf } from "../store/index.ts";
import { LinkButton } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Note, Panel } from "../ui/panel.tsx";
import { Graded } from "./graded.tsx";
import styles from "./review.module.css";

function Finished({ game }: { game: Game }) {
  const lists = useMemo(() => listsForGame(game, shelf), [game]);
  const name = game.rules.game;
  const about = (
    <Panel title={titleOf(game)}>
      <div>
        <p>{describeEnd(viewOf(game))}</p>
        <Note>{siteReviewText.rules({ rules: describeRules(game.rules).join(", ") })}</Note>
      </div>
      <div className={styles.links}>
        <LinkButton variant="primary" href={hrefOf(name)}>
          {siteReviewText.playAgain()}
        </LinkButton>
        <LinkButton href={hrefOf("stats")}>{siteText.tool.stats()}</LinkButton>
      </div>
    </Panel>
  );
  return <Graded game={game} lists={lists} above={about} />;
}

/** A review would give its secret away. */
function Unfinished({ game }: { game: Game }) {
  return (
    <Panel title={titleOf(game)}>
      <p>{siteReviewText.unfinished()}</p>
      <div className={styles.links}>
        <LinkButton variant="primary" href={hrefOf(game.rules.game, { resume: game.id })}>
          {siteReviewText.resume()}
        </LinkButton>
      </div>
    </Panel>
  );
}

export function SavedReview({ id, instead }: { id: string; instead: ReactNode }) {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => void loadGame(id).then(setLoaded), [id]);
  if (!loaded) return null;
  const { game, problem = siteReviewText.missing() } = loaded;
  if (game) return viewOf(game).secrets ? <Finished game={game} /> : <Unfinished game={game} />;
  return (
    <>
      <Notice problem>{problem}</Notice>
      {instead}
    </>
  );
}
