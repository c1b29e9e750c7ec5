import { resultsText, spellDay } from "@wordie/messages";
import { siteStatsText } from "@wordie/messages/site";
import { forgetResults, type ResultFigures } from "@wordie/play/results";
import { useState } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button, Dismiss } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "../../ui/paged-list.module.css";
import { PagedList } from "../../ui/paged-list.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ResultTally } from "../../ui/stats-tally.tsx";

type Kept = ResultFigures["history"][number];
interface Props {
  figures: ResultFigures;
  reload(): Promise<void>;
}

/** Asks before it forgets a game, or them all. Render `asking`. */
function useForgetting(reload: Props["reload"]) {
  const [doomed, ask] = useState<Kept | "all">();
  const [problem, setProblem] = useState<string>();
  async function forget(which: Kept | "all") {
    const { unsaved } = await forgetResults(platform.archive, which === "all" ? which : [which.id]);
    setProblem(unsaved && t.say(unsaved));
    await reload();
  }
  const asking = doomed ? (
    <Dialog
      title={
        doomed === "all"
          ? resultsText(t).site.forgetAllQuestion()
          : resultsText(t).site.forgetQuestion({ day: spellDay(t, doomed.day) })
      }
      onClose={() => ask(undefined)}
      actions={
        <>
          <Button type="submit" data-autofocus>
            {resultsText(t).site.cancel()}
          </Button>
          <Button type="submit" variant="danger" onClick={() => forget(doomed)}>
            {resultsText(t).site.confirm()}
          </Button>
        </>
      }
    >
      <p>{resultsText(t).site.forgetWarning()}</p>
    </Dialog>
  ) : (
    problem && <Notice problem>{problem}</Notice>
  );
  return { ask, asking };
}

export function ResultSummary({ figures, reload }: Props) {
  const { ask, asking } = useForgetting(reload);
  if (figures.played === 0) return null;
  return (
    <Panel title={resultsText(t).title()}>
      <ResultTally figures={figures} />
      <Button variant="quiet" onClick={() => ask("all")}>
        {resultsText(t).site.forgetAll()}
      </Button>
      {asking}
    </Panel>
  );
}

function KeptGame({ id, day, number, won, turns, secret, canReview }: Kept) {
  const status = won ? "won" : "lost";
  const puzzle = number === undefined ? undefined : resultsText(t).numbered({ number });
  const about = (
    <>
      <b translate="no">{secret?.toUpperCase() ?? puzzle ?? resultsText(t).site.noLetters()}</b>{" "}
      <span className={styles.result} data-status={status}>
        {siteStatsText(t).result.words({ status, turns })}
      </span>{" "}
      <small>{spellDay(t, day, { dateStyle: "medium" })}</small>
    </>
  );
  if (!canReview) return <div>{about}</div>;
  return (
    <a href={hrefOf("review", { id })}>
      {about}
      <Icon name="forward" />
    </a>
  );
}

export function ResultList({ figures, reload }: Props) {
  const { ask, asking } = useForgetting(reload);
  return (
    <>
      <PagedList title={resultsText(t).games()} games={figures.history} pageSize={10}>
        {(game) => (
          <>
            <KeptGame {...game} />
            <Dismiss
              label={resultsText(t).site.forget({ day: spellDay(t, game.day) })}
              onClick={() => ask(game)}
            />
          </>
        )}
      </PagedList>
      {asking}
    </>
  );
}
