import { GAMES, type GameName, WordieError } from "@wordie/core";
import { LONGEST_TITLE, RULE_OPTION_NAMES } from "@wordie/core/rules";
import { describeError, nameOfGame } from "@wordie/messages";
import { siteChallengesText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import { describeUnknownWords, makeBestOf, makeSet } from "@wordie/play/challenges";
import { useMemo, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { useToday } from "../../ui/clock.tsx";
import { Select } from "../../ui/field.tsx";
import styles from "../../ui/mode-tab.module.css";
import type { TabProps } from "../../ui/mode-tab.ts";
import { InView, Notice } from "../../ui/notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { ListPicker } from "../lists/list-picker.tsx";
import { usePicked } from "../lists/use-picked-list.ts";
import { LinkCard } from "./link-card.tsx";

/** The list says which words there are, so these preferences have no say. */
const DEALING = ["boards", "length", "evil"];

function likedRules(game: GameName) {
  const liked = preferences[game].get();
  const names = RULE_OPTION_NAMES.filter((name) => !DEALING.includes(name));
  return Object.fromEntries(names.map((name) => [name, liked[name]]));
}

/** A list as a set, under the list's name. Once asked for, the link follows every change. */
function ListSet({ name, language, onStart }: TabProps) {
  const [id, setId] = useState<string>();
  const picked = usePicked(id, setId);
  const [game, setGame] = useState(name);
  const [asked, setAsked] = useState(false);
  const today = useToday();
  const { entries, name: listName = "" } = picked.draft ?? {};
  const { value: made, problem } = useMemo(() => {
    const options = { ...likedRules(game), language, title: listName.slice(0, LONGEST_TITLE) };
    return checked(t, () => entries && makeSet(t, game, entries, options, today));
  }, [game, language, entries, listName, today]);
  const unknown = useLoaded(made?.code ?? false, async () =>
    // The link is good even if the dictionary does not load.
    describeUnknownWords(t, made?.code ?? "", platform.shelf).catch(() => undefined),
  );
  return (
    <>
      <ListPicker picked={picked} />
      {entries && (
        <Select
          label={siteChallengesText(t).maker.game()}
          note={siteChallengesText(t).maker.titled()}
          value={game}
          options={GAMES.map((one) => [one, nameOfGame(t, one)] as const)}
          onChange={setGame}
        />
      )}
      {(problem ?? made?.leftOut) && <Notice problem>{problem ?? made?.leftOut}</Notice>}
      {made && unknown && <Notice problem>{unknown}</Notice>}
      {made && !asked && (
        <div className={styles.reachable}>
          <Button variant="primary" onClick={() => setAsked(true)}>
            {siteChallengesText(t).maker.make()}
          </Button>
        </div>
      )}
      {made && asked && (
        <InView>
          <LinkCard
            game={game}
            code={made.code}
            onPlay={() => onStart({ options: { challenge: made.code } })}
          >
            <p>{siteChallengesText(t).maker.made({ count: made.count })}</p>
          </LinkCard>
        </InView>
      )}
    </>
  );
}

const BEST_OF = 5;

export function SetMaker(props: TabProps & { startsWithList?: boolean }) {
  const {
    name,
    game,
    language = game?.rules.language?.code,
    startsWithList = false,
    onStart,
  } = props;
  const [dealt, setDealt] = useState<{ code?: string; problem?: string }>();
  const [hasList, setHasList] = useState(false);
  const dealBestOf = () =>
    makeBestOf(t, BEST_OF, { game: name, options: { language } }, platform).then(
      (code) => setDealt({ code }),
      (error) =>
        setDealt({
          problem: error instanceof WordieError ? describeError(t, error) : t.siteGame.notLoaded(),
        }),
    );
  const { code, problem } = dealt ?? {};
  const bestOf = (
    <Button
      onClick={() => {
        setHasList(false);
        dealBestOf();
      }}
    >
      {siteChallengesText(t).maker.bestOf()}
    </Button>
  );
  return (
    <div className={styles.entry}>
      {!startsWithList && (
        <>
          <h3>{siteChallengesText(t).maker.title()}</h3>
          <ButtonRow>
            <Button
              aria-expanded={hasList}
              onClick={() => {
                setDealt(undefined);
                setHasList(!hasList);
              }}
            >
              {siteChallengesText(t).maker.fromList()}
            </Button>
            {bestOf}
          </ButtonRow>
        </>
      )}
      {(hasList || startsWithList) && <ListSet name={name} language={language} onStart={onStart} />}
      {startsWithList && bestOf}
      {problem && <Notice problem>{problem}</Notice>}
      {code && (
        <LinkCard
          key={code}
          game={name}
          code={code}
          onPlay={() => onStart({ options: { challenge: code } })}
        >
          <p>{siteChallengesText(t).maker.dealt()}</p>
        </LinkCard>
      )}
    </div>
  );
}
