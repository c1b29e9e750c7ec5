import { GAMES, type GameName, type Options } from "@wordie/core";
import { ROOM_LIMITS } from "@wordie/core/rooms";
import { nameOfGame, roomsText } from "@wordie/messages";
import { siteRoomsText } from "@wordie/messages/site";
import { describeProblem, type HostRequest, type RoomProblem } from "@wordie/play/rooms";
import { choose, chosenFor, type Setting, settingsOf } from "@wordie/play/settings";
import { useState } from "react";
import { languageHere } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Radios, Select, Switch, TextField } from "../../ui/field.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import { FoldedFields, SettingFields } from "../../ui/options.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ListPicker } from "../lists/list-picker.tsx";
import { usePicked } from "../lists/use-picked-list.ts";
import styles from "./entrance.module.css";
import { NameField, useName } from "./players.tsx";
import { inLine } from "./wording.ts";

export type Hosting = HostRequest & { name: string; watch: boolean };

const ROUNDS = [1, 2, 3, 4, 5, 10, 15, 20];
const USUAL_ROUNDS = 3;
const SECONDS = [30, 60, 90, 120, 180, 300, 600];
const SOURCES = ["built-in", "word", "list"] as const;

/** Stands for a list that is yet to be kept. */
const ANY_LIST = "file-0";

/** The options that a source of words settles by itself. */
const SETTLED: Record<(typeof SOURCES)[number], readonly string[]> = {
  "built-in": [],
  word: ["boards", "length", "evil", "easy", "theme"],
  list: ["easy", "theme"],
};

interface HostFormProps {
  isBusy: boolean;
  onOpen(request: Hosting): Promise<RoomProblem | undefined>;
}

/** It starts from the usual rules, not from the host's own preferences, which guests never chose. */
export function HostForm({ isBusy, onOpen }: HostFormProps) {
  const text = siteRoomsText(t).host;
  const [name, setName] = useName(true);
  const [game, setGame] = useState<GameName>("wordie");
  const [together, setTogether] = useState(false);
  const [askedRounds, setRounds] = useState<number>();
  const [seconds, setSeconds] = useState<number>();
  const [coach, setCoach] = useState(false);
  const [watch, setWatch] = useState(false);
  const [source, setSource] = useState<(typeof SOURCES)[number]>("built-in");
  const [word, setWord] = useState("");
  const [list, setList] = useState<string>();
  const picked = usePicked(list, setList);
  const [chosen, setChosen] = useState(() => ({ language: languageHere() }) as Options);
  const [problem, setProblem] = useState<string>();

  const listed = source === "list" ? (picked.draft?.entries.length ?? 0) : 0;
  const wholeList = Math.min(listed, ROOM_LIMITS.rounds.max);
  const rounds =
    source === "word" ? 1 : (askedRounds ?? Math.min(listed || USUAL_ROUNDS, USUAL_ROUNDS));
  const counts = [...new Set([...ROUNDS, rounds, wholeList || 1])].sort((a, b) => a - b);
  const isOffered = (option: string) =>
    !SETTLED[source].includes(option) && (together || option !== "evil");
  const options: Options = {
    ...Object.fromEntries(
      Object.entries(chosenFor(game, "game", chosen)).filter(([option]) => isOffered(option)),
    ),
    ...(source === "list" && { words: list ?? ANY_LIST }),
  };
  const settings = settingsOf(t, game, "game", options).filter(({ name }) => isOffered(name));
  function change(some: Options) {
    const names = Object.keys(some) as Setting["name"][];
    setChosen(names.reduce((next, option) => choose(game, next, option, some[option]), options));
  }

  async function open() {
    setProblem(undefined);
    const hasWords = { "built-in": true, word: word.trim(), list: listed }[source];
    if (!hasWords) return setProblem(text.noWords());
    const kept = source === "list" ? await picked.keep() : {};
    // The picker now shows the problem, and a second press opens the room all the same.
    if (kept.problem) return;
    const refused = await onOpen({
      ...{ name, watch, game, rounds, seconds, together },
      coach: coach && !together,
      options: { ...options, words: kept.words, word: source === "word" ? word : undefined },
      preferences: {},
    });
    setProblem(refused && describeProblem(t, refused));
  }

  const said = roomsText(t).settings;
  const submit = (
    <Button type="submit" variant="primary" disabled={isBusy || picked.reader.isReading}>
      {text.action()}
    </Button>
  );
  return (
    <Panel title={text.title()}>
      <form
        className={styles.host}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void open();
        }}
      >
        <NameField
          label={siteRoomsText(t).name()}
          value={name}
          onChange={setName}
          action={submit}
        />
        {problem && (
          <InView>
            <Notice problem>{problem}</Notice>
          </InView>
        )}
        <FoldedFields
          title={text.options()}
          summary={inLine([nameOfGame(t, game), said.mode({ together }), said.rounds({ rounds })])}
        >
          <Radios
            label={text.game()}
            value={game}
            options={GAMES.map((one) => [one, nameOfGame(t, one)])}
            onChange={(next) => {
              setGame(next);
              setChosen({ language: chosen.language });
            }}
          />
          <Radios
            label={text.mode()}
            note={text.modeNote({ together })}
            value={together}
            options={[
              [false, text.race()],
              [true, text.together()],
            ]}
            onChange={setTogether}
          />
          <div className={styles.pair}>
            {source !== "word" && (
              <Select
                label={text.rounds()}
                value={rounds}
                options={counts.map((count) => [count, String(count)])}
                onChange={setRounds}
              />
            )}
            <Select<number | undefined>
              label={text.clock()}
              value={seconds}
              options={[
                [undefined, text.noClock()],
                ...SECONDS.map((one) => [one, roomsText(t).time({ seconds: one })] as const),
              ]}
              onChange={setSeconds}
            />
          </div>
          <Switch
            label={text.present()}
            note={text.presentNote()}
            checked={watch}
            onChange={setWatch}
          />
          {!together && <Switch label={text.coach()} checked={coach} onChange={setCoach} />}
          <Radios
            label={text.words()}
            value={source}
            options={SOURCES.map((one) => [one, text.source[one]()])}
            onChange={setSource}
          />
          {source === "word" && (
            <TextField
              label={text.secret()}
              value={word}
              onChange={({ target }) => setWord(target.value)}
            />
          )}
          {source === "list" && <ListPicker picked={picked} />}
          <SettingFields settings={settings} onChange={change} />
          <Button type="submit" variant="primary" disabled={isBusy}>
            {text.title()}
          </Button>
        </FoldedFields>
      </form>
    </Panel>
  );
}
