import { dailyNumber, FIRST_DAILY, type GameName, type Options, setUp } from "@wordie/core";
import { languageCodeOf } from "@wordie/core/rules";
import { nameOfGame, spellDay } from "@wordie/messages";
import { siteChallengesText, siteListsText, siteModesText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import { describeFit } from "@wordie/play/lists";
import {
  choose,
  chosenFor,
  namedGames,
  type Purpose,
  remember,
  type Setting,
  setsDifficultyAside,
  settingsOf,
  withFittingLimit,
} from "@wordie/play/settings";
import { useMemo, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { preferences, racing } from "../../platform/storage/preferences.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Countdown, useToday } from "../../ui/clock.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Radios, Switch, TextField } from "../../ui/field.tsx";
import { ActionList } from "../../ui/link-list.tsx";
import { MessageWithElement } from "../../ui/message-with-element.tsx";
import styles from "../../ui/mode-tab.module.css";
import type { TabProps } from "../../ui/mode-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { FoldedFields, SettingFields } from "../../ui/options.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { ListsInUse } from "../../ui/word-sources.tsx";
import { ChallengeEntry, ChallengeMaker } from "../challenges/challenge-forms.tsx";
import { SetMaker } from "../challenges/set-maker.tsx";
import { ListPicker } from "../lists/list-picker.tsx";
import { usePicked } from "../lists/use-picked-list.ts";
import { MonthGrid } from "./month-grid.tsx";

/**
 * A menu that starts from a game's preferences. Only what the player changes is remembered, so a
 * limit or a hard mode that several boards leave out is still there for the daily.
 */
function useMenu(name: GameName, purpose: Purpose, words?: string) {
  const liked = preferences[name];
  const [wanted, setWanted] = useState(() =>
    withFittingLimit(name, chosenFor(name, purpose, liked.get())),
  );
  function onChange(some: Options) {
    const names = Object.keys(some) as Setting["name"][];
    const turns = wanted.turns ?? (some.boards && liked.get().turns);
    const next = names.reduce((options, one) => choose(name, options, one, some[one]), {
      ...wanted,
      turns,
      words,
    } as Options);
    setWanted(chosenFor(name, purpose, next));
    liked.set(remember(liked.get(), next, names));
  }
  const setAside = setsDifficultyAside(wanted);
  const chosen = setAside ? { ...wanted, hard: undefined, strict: undefined } : wanted;
  // The language is chosen for the whole site, in the settings.
  const hidden = ["language", ...((wanted.boards ?? 1) > 1 ? ["hard", "strict"] : [])];
  const settings = settingsOf(t, name, purpose, { ...chosen, words }).filter(
    ({ name }) => !hidden.includes(name),
  );
  return { chosen, setAside, fields: { settings, onChange } };
}

/** Stands for a list that is yet to be kept. */
const ANY_LIST = "file-0";

function OwnGame({ name, game, onStart }: TabProps) {
  const liked = useStored(preferences[name]);
  const picked = usePicked(liked.words, (words) =>
    preferences[name].set({ ...preferences[name].get(), words }),
  );
  const entries = picked.draft?.entries;
  const words = liked.words ?? (entries && ANY_LIST);
  const { chosen, setAside, fields } = useMenu(name, "game", words);
  const today = useToday();
  const [seed, setSeed] = useState("");
  const options = {
    ...chosen,
    language: game?.rules.language?.code,
    words,
    seed: seed || undefined,
  };
  const { value: setup, problem: clash } = checked(t, () => setUp(name, options, today));
  const problem = clash ?? (entries?.length === 0 ? siteListsText(t).empty() : undefined);
  const rules = JSON.stringify(setup?.rules);
  const unfit = useMemo(
    () =>
      entries &&
      rules &&
      describeFit(
        t,
        entries.map(({ secret }) => secret),
        JSON.parse(rules),
      ),
    [entries, rules],
  );
  async function start() {
    const kept = await picked.keep();
    // The problem is now on show, and a second press starts all the same.
    if (!kept.problem) onStart({ options: { ...options, words: kept.words }, preferences: {} });
  }
  return (
    <form
      className={styles.panel}
      onSubmit={(event) => {
        event.preventDefault();
        if (!problem) start();
      }}
    >
      <SettingFields {...fields} />
      {setAside && <small>{siteModesText(t).setAside()}</small>}
      <Switch
        label={siteChallengesText(t).coach()}
        note={siteChallengesText(t).coachNote()}
        checked={useStored(racing).coach}
        onChange={(coach) => racing.set({ coach })}
      />
      <TextField
        label={siteModesText(t).seed()}
        note={siteModesText(t).seedNote()}
        value={seed}
        onChange={(event) => setSeed(event.target.value)}
      />
      <ListPicker picked={picked}>
        {(unfit || !words) && <small>{unfit || <ListsInUse />}</small>}
      </ListPicker>
      <div className={styles.start}>
        {problem && <Notice problem>{problem}</Notice>}
        <Button type="submit" variant="primary" disabled={!!problem || picked.reader.isReading}>
          {siteModesText(t).start()}
        </Button>
      </div>
    </form>
  );
}

/** A few games by name, and every option behind them. */
function NewGame(props: TabProps) {
  const { name, game, onStart } = props;
  const liked = useStored(preferences[name]);
  const [hasOwnWords] = useState(liked.words !== undefined);
  const actions = namedGames(t, name, liked, game?.rules.language?.code).map((named) => ({
    name: named.name,
    purpose: named.note,
    onClick: () => onStart(named.request),
  }));
  return (
    <>
      <ActionList actions={actions} />
      <FoldedFields
        title={siteModesText(t).options()}
        summary={siteModesText(t).optionsNote()}
        open={hasOwnWords}
        scrollsIntoView
      >
        <OwnGame {...props} />
      </FoldedFields>
    </>
  );
}

function Dailies({ name, game, onStart }: TabProps) {
  const today = useToday();
  const { fields } = useMenu(name, "daily");
  const language = languageCodeOf(game?.rules ?? {});
  const dailies = useLoaded(name, () => platform.archive.dailies(name, language));
  if (today < FIRST_DAILY)
    return <Notice>{siteModesText(t).daily.tooEarly({ day: spellDay(t, FIRST_DAILY) })}</Notice>;
  return (
    <div className={styles.panel}>
      <div className={styles.today}>
        <Button variant="primary" onClick={() => onStart({ options: { daily: true, language } })}>
          {siteModesText(t).daily.today({
            status: dailies?.get(today)?.status ?? "",
            number: dailyNumber(today),
          })}
        </Button>
        <small>
          <MessageWithElement message={(time) => siteModesText(t).daily.next({ time })}>
            <Countdown />
          </MessageWithElement>
        </small>
      </div>
      <MonthGrid
        today={today}
        from={game?.source.kind === "daily" ? game.source.day : today}
        dailies={dailies ?? new Map()}
        onPick={(daily) => onStart({ options: { daily, language } })}
      />
      {fields.settings.length > 0 && (
        <FoldedFields title={siteModesText(t).options()} scrollsIntoView>
          <SettingFields {...fields} />
          <small>{siteModesText(t).daily.fixed()}</small>
        </FoldedFields>
      )}
    </div>
  );
}

const TABS = ["random", "daily", "challenge"] as const;
export type Tab = (typeof TABS)[number];

export function Modes({ first, onClose, ...given }: TabProps & { first: Tab; onClose(): void }) {
  const [tab, setTab] = useState(first);
  const props: TabProps = {
    ...given,
    onStart(request) {
      given.onStart(request);
      onClose();
    },
  };
  return (
    <Dialog
      title={siteModesText(t).title({ game: nameOfGame(t, given.name) })}
      tall
      onClose={onClose}
    >
      <Radios
        label={siteModesText(t).mode()}
        hideLabel
        value={tab}
        options={TABS.map((name) => [name, siteModesText(t).tabs[name]()])}
        onChange={setTab}
      />
      {tab === "random" && <NewGame {...props} />}
      {tab === "daily" && <Dailies {...props} />}
      {tab === "challenge" && (
        <>
          <ChallengeMaker {...props} />
          <SetMaker {...props} />
          <ChallengeEntry {...props} />
        </>
      )}
    </Dialog>
  );
}
