import type { Period } from "@wordie/core/league";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Select } from "../../ui/field.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Grid } from "./grid.tsx";

export function HeadToHead({ players }: Period) {
  const [chosen, choose] = useState<string>();
  const rivals = players.filter(({ against }) => against.length > 0);
  const player = rivals.find(({ name }) => name === chosen) ?? rivals[0];
  if (!player) return null;
  return (
    <Panel title={t.league.headToHead()}>
      <Select
        label={t.league.player()}
        value={player.name}
        options={rivals.map(({ name }) => [name, name])}
        onChange={choose}
      />
      <Grid
        heads={[
          t.league.site.rival(),
          t.league.site.wins(),
          t.league.site.draws(),
          t.league.site.losses(),
        ]}
        rows={player.against.map(({ name, wins, draws, losses }) => [name, wins, draws, losses])}
      />
    </Panel>
  );
}
