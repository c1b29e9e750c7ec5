/** Who is playing on this device: their name, and the others who have played a set here. */

import type { Game } from "@wordie/core";
import { LONGEST_NAME } from "@wordie/core/rules";
import { siteChallengesText } from "@wordie/messages/site";
import { playerOf, type SetPlayer, sheetsOn } from "@wordie/play/challenges";
import { platform } from "../../platform/platform.ts";
import { stored, useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Select, TextField } from "../../ui/field.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

const playerName = stored("wordie:signature", ({ name }) => ({
  name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
}));

/** The name on whatever is sent from this browser. It is empty until the player gives one. */
export const usePlayerName = () => useStored(playerName);

export const setPlayerName = (name: string) => playerName.set({ name });

/** Shows the browser's name, unless what is being signed has a `name` of its own. */
export function PlayerNameField(props: { name?: string; onChange?(name: string): void }) {
  const usual = usePlayerName();
  return (
    <TextField
      label={siteChallengesText(t).name()}
      autoCapitalize="words"
      enterKeyHint="done"
      maxLength={LONGEST_NAME}
      value={props.name ?? usual.name}
      onChange={({ target }) => {
        setPlayerName(target.value);
        props.onChange?.(target.value);
      }}
    />
  );
}

interface OtherPlayersProps {
  game: Pick<Game, "source">;
  code: string;
  onPlayAs(player: SetPlayer): void;
}

/** The way back to another player's sheet, where a set has been played here by more than one. */
export function OtherPlayers({ game, code, onPlayAs }: OtherPlayersProps) {
  const sheets = useLoaded(code, () => sheetsOn(code, platform)) ?? [];
  if (sheets.length < 2) return null;
  const players = sheets.toSorted((a, b) => a.number - b.number);
  return (
    <Select
      label={siteChallengesText(t).playing()}
      value={String(playerOf(game).number)}
      options={players.map(
        ({ number, name }) =>
          [String(number), name ?? siteChallengesText(t).player({ number })] as const,
      )}
      onChange={(chosen) => onPlayAs(players.find(({ number }) => number === Number(chosen)) ?? {})}
    />
  );
}
