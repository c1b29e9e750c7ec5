"use client";

import { type Game, viewOf } from "@wordie/core";
import { describeEnd, describeError, describeRules, resultsText, titleOf } from "@wordie/messages";
import { siteReviewText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import { reviewInputOfResult } from "@wordie/play/results";
import { reviewInputOfCode, reviewInputOfGame } from "@wordie/play/review";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { warmUp } from "../../platform/workers/coach.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePuzzleFields } from "../../ui/options.tsx";
import { useFragment } from "../../ui/page-state.ts";
import { Note, Panel } from "../../ui/panel.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Grading } from "./graded-game.tsx";
import styles from "./review.module.css";
import { TypedReview } from "./typed-review.tsx";

function load(id: string) {
  return reviewInputOfResult(platform.archive, id, platform).catch((error) =>
    describeError(t, error),
  );
}

/** A game that was played elsewhere, and kept. */
function KeptReview({ id, instead }: { id: string; instead: ReactNode }) {
  const subject = useLoaded(id, () => load(id));
  if (!subject) return null;
  if (typeof subject === "string") {
    return (
      <>
        <Notice problem>{subject}</Notice>
        {instead}
      </>
    );
  }
  const about = (
    <Panel title={resultsText(t).title()}>
      <Note>
        {siteReviewText(t).rules({ rules: describeRules(t, subject.game.rules).join(", ") })}
      </Note>
      <div className={styles.links}>
        <LinkButton href={hrefOf("stats")}>{t.site.tool.stats()}</LinkButton>
      </div>
    </Panel>
  );
  return <Grading subject={subject} about={about} />;
}

function Finished({ game }: { game: Game }) {
  const subject = useMemo(() => reviewInputOfGame(game, platform), [game]);
  const about = (
    <Panel title={titleOf(t, game)}>
      <div>
        <p>{describeEnd(t, viewOf(game))}</p>
        <Note>{siteReviewText(t).rules({ rules: describeRules(t, game.rules).join(", ") })}</Note>
      </div>
      <div className={styles.links}>
        <LinkButton variant="primary" href={hrefOf(game.rules.game, { again: game.id })}>
          {siteReviewText(t).playAgain()}
        </LinkButton>
        <LinkButton href={hrefOf("stats")}>{t.site.tool.stats()}</LinkButton>
      </div>
    </Panel>
  );
  return <Grading subject={subject} about={about} />;
}

/** A review would give its secret away. */
function Unfinished({ game }: { game: Game }) {
  return (
    <Panel title={titleOf(t, game)}>
      <p>{siteReviewText(t).unfinished()}</p>
      <div className={styles.links}>
        <LinkButton variant="primary" href={hrefOf(game.rules.game, { resume: game.id })}>
          {siteReviewText(t).resume()}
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
  const { game, problem = siteReviewText(t).missing() } = loaded;
  if (game) return viewOf(game).secrets ? <Finished game={game} /> : <Unfinished game={game} />;
  return (
    <>
      <Notice problem>{t.say(problem)}</Notice>
      {instead}
    </>
  );
}

function SavedReview(props: ReviewProps) {
  return props.id.startsWith("result-") ? <KeptReview {...props} /> : <PlayedHere {...props} />;
}

/** Whoever opens a link may not have played yet, so nothing of the game shows until they ask. */
function SharedReview({ code, instead }: { code: string; instead: ReactNode }) {
  const { value: subject, problem } = useMemo(
    () => checked(t, () => reviewInputOfCode(code, platform)),
    [code],
  );
  const [isShown, setShown] = useState(false);
  if (!subject) {
    return (
      <>
        <Notice problem>{problem}</Notice>
        {instead}
      </>
    );
  }
  const about = (
    <Panel title={siteReviewText(t).shared.title()}>
      <Note>
        {siteReviewText(t).rules({ rules: describeRules(t, subject.game.rules).join(", ") })}
      </Note>
      {!isShown && (
        <>
          <p>{siteReviewText(t).shared.warning()}</p>
          <div className={styles.links}>
            <Button variant="primary" onClick={() => setShown(true)}>
              {siteReviewText(t).shared.show()}
            </Button>
          </div>
        </>
      )}
    </Panel>
  );
  return <Grading subject={isShown ? subject : undefined} about={about} />;
}

/** The saved or shared game that the address names, else a form for one played elsewhere. */
export function ReviewPage() {
  const [fields, change] = usePuzzleFields();
  const code = useFragment("game");
  useEffect(() => void warmUp(), []);
  if (!fields) return null;
  const id = new URLSearchParams(location.search).get("id");
  const typed = <TypedReview fields={fields} change={change} />;
  if (code !== null) return <SharedReview key={code} code={code} instead={typed} />;
  return id ? <SavedReview id={id} instead={typed} /> : typed;
}
