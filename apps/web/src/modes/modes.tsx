import type { Game, GameName, Options } from "@wordie/core";
import { TITLES } from "@wordie/core/wording";
import { useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { Radios } from "../ui/radios.tsx";
import { ChallengeEntry } from "./challenge-entry.tsx";
import { ChallengeMaker } from "./challenge-maker.tsx";
import { Dailies } from "./dailies.tsx";
import { RandomGame } from "./random-game.tsx";

const TABS = [
  ["random", "New game"],
  ["daily", "Daily"],
  ["challenge", "Challenge"],
] as const;

export type Tab = (typeof TABS)[number][0];

interface ModesProps {
  name: GameName;
  first: Tab;
  /** The game just finished, which can be passed on as a challenge. */
  played?: Game;
  table: { start(asked: Options, liked?: Options): void };
  onClose(): void;
}

export function Modes({ name, first, played, table, onClose }: ModesProps) {
  const [tab, setTab] = useState(first);
  function onStart(asked: Options, liked?: Options) {
    table.start(asked, liked);
    onClose();
  }
  return (
    <Dialog title={`${TITLES[name]} modes`} tall onClose={onClose}>
      <Radios label="Mode" hideLabel value={tab} options={TABS} onChange={setTab} />
      {tab === "random" && <RandomGame name={name} onStart={onStart} />}
      {tab === "daily" && <Dailies name={name} onStart={onStart} />}
      {tab === "challenge" && (
        <>
          <ChallengeMaker name={name} played={played} onStart={onStart} />
          <ChallengeEntry onStart={onStart} />
        </>
      )}
    </Dialog>
  );
}
