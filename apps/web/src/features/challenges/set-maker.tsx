import { WordieError } from "@wordie/core";
import { describeError } from "@wordie/messages";
import { makeBestOf } from "@wordie/play/challenges";
import { useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import styles from "../../ui/mode-tab.module.css";
import type { TabProps } from "../../ui/mode-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { LinkCard } from "./link-card.tsx";
import { ListSet } from "./list-set.tsx";

const BEST_OF = 5;

export function SetMaker({ name, game, onStart }: TabProps) {
  const [dealt, setDealt] = useState<{ code?: string; problem?: string }>();
  const [hasList, setHasList] = useState(false);
  const dealBestOf = () =>
    makeBestOf(
      t,
      BEST_OF,
      { game: name, options: { language: game?.rules.language?.code } },
      platform,
    ).then(
      (code) => setDealt({ code }),
      (error) =>
        setDealt({
          problem: error instanceof WordieError ? describeError(t, error) : t.siteGame.notLoaded(),
        }),
    );
  const { code, problem } = dealt ?? {};
  return (
    <div className={styles.entry}>
      <h3>{t.siteChallenges.maker.title()}</h3>
      <div className={styles.buttons}>
        <Button
          aria-expanded={hasList}
          onClick={() => {
            setDealt(undefined);
            setHasList(!hasList);
          }}
        >
          {t.siteChallenges.maker.fromList()}
        </Button>
        <Button
          onClick={() => {
            setHasList(false);
            dealBestOf();
          }}
        >
          {t.siteChallenges.maker.bestOf()}
        </Button>
      </div>
      {hasList && <ListSet name={name} game={game} onStart={onStart} />}
      {problem && <Notice problem>{problem}</Notice>}
      {code && (
        <LinkCard
          key={code}
          game={name}
          code={code}
          onPlay={() => onStart({ options: { challenge: code } })}
        >
          <p>{t.siteChallenges.maker.dealt()}</p>
        </LinkCard>
      )}
    </div>
  );
}
