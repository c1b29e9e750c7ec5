import type { Period } from "@wordie/core/internal";
import { leagueText } from "@wordie/messages";
import { useState } from "react";
import { Select } from "../ui/field.tsx";
import { Panel } from "../ui/panel.tsx";
import { Grid } from "./grid.tsx";

const text = leagueText.site;

export function HeadToHead({ players }: Period) {
  const [chosen, choose] = useState<string>();
  const rivals = players.filter(({ against }) => against.length > 0);
  const player = rivals.find(({ name }) => name === chosen) ?? rivals[0];
  if (!player) return null;
  return (
    <Panel title={leagueText.headToHead()}>
      <Select
        label={leagueText.player()}
        value={player.name}
        options={rivals.map(({ name }) => [name, name])}
        onChange={choose}
      />
      <Grid
        heads={[text.rival(), text.wins(), text.draws(), text.losses()]}
        rows={player.against.map(({ name, wins, draws, losses }) => [name, wins, draws, losses])}
      />
    </Panel>
  );
}
