import { type Game, viewOf } from "@wordie/core";
import { describeEnd, describeRules, titleOf } from "@wordie/messages";
import { savedSubject } from "@wordie/play";
import { type ReactNode, useMemo } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Grading } from "./grading.tsx";
import { KeptReview } from "./kept-review.tsx";
import styles from "./review.module.css";

function Finished({ game }: { game: Game }) {
  const subject = useMemo(() => savedSubject(game, platform), [game]);
  const about = (
    <Panel title={titleOf(t, game)}>
      <div>
        <p>{describeEnd(t, viewOf(game))}</p>
        <Note>{t.siteReview.rules({ rules: describeRules(t, game.rules).join(", ") })}</Note>
      </div>
      <div className={styles.links}>
        <LinkButton variant="primary" href={hrefOf(game.rules.game, { again: game.id })}>
          {t.siteReview.playAgain()}
        </LinkButton>
        <LinkButton href={hrefOf("stats")}>{t.site.tool.stats()}</LinkButton>
      </div>
    </Panel>
  );
  return <Grading subject={subject} above={about} />;
}

/** A review would give its secret away. */
function Unfinished({ game }: { game: Game }) {
  return (
    <Panel title={titleOf(t, game)}>
      <p>{t.siteReview.unfinished()}</p>
      <div className={styles.links}>
        <LinkButton variant="primary" href={hrefOf(game.rules.game, { resume: game.id })}>
          {t.siteReview.resume()}
        </LinkButton>
      </div>
    </Panel>
  );
}

interface ReviewProps {
  id: string;
  instead: ReactNode;
}

function PlayedHere({ id, instead }: ReviewProps) {
  const loaded = useLoaded(id, () => platform.archive.load(id));
  if (!loaded) return null;
  const { game, problem = t.siteReview.missing() } = loaded;
  if (game) return viewOf(game).secrets ? <Finished game={game} /> : <Unfinished game={game} />;
  return (
    <>
      <Notice problem>{problem}</Notice>
      {instead}
    </>
  );
}

export function SavedReview(props: ReviewProps) {
  return props.id.startsWith("result-") ? <KeptReview {...props} /> : <PlayedHere {...props} />;
}
