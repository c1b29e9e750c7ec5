import { nameOfGame, siteModesText } from "@wordie/messages";
import { useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { Radios } from "../ui/radios.tsx";
import { ChallengeEntry } from "./challenge-entry.tsx";
import { ChallengeMaker } from "./challenge-maker.tsx";
import { Dailies } from "./dailies.tsx";
import { RandomGame } from "./random-game.tsx";
import { SetMaker } from "./set-maker.tsx";
import type { TabProps } from "./tab-props.ts";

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
    <Dialog title={siteModesText.title({ game: nameOfGame(given.name) })} tall onClose={onClose}>
      <Radios
        label={siteModesText.mode()}
        hideLabel
        value={tab}
        options={TABS.map((name) => [name, siteModesText.tabs[name]()])}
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
