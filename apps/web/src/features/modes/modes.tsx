import { nameOfGame } from "@wordie/messages";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Dialog } from "../../ui/dialog.tsx";
import type { TabProps } from "../../ui/mode-tab.ts";
import { Radios } from "../../ui/radios.tsx";
import { ChallengeEntry } from "../challenges/challenge-entry.tsx";
import { ChallengeMaker } from "../challenges/challenge-maker.tsx";
import { SetMaker } from "../challenges/set-maker.tsx";
import { Dailies } from "./dailies.tsx";
import { RandomGame } from "./random-game.tsx";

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
    <Dialog title={t.siteModes.title({ game: nameOfGame(t, given.name) })} tall onClose={onClose}>
      <Radios
        label={t.siteModes.mode()}
        hideLabel
        value={tab}
        options={TABS.map((name) => [name, t.siteModes.tabs[name]()])}
        onChange={setTab}
      />
      {tab === "random" && <RandomGame {...props} />}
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
