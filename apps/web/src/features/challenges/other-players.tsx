import type { Game } from "@wordie/core";
import { playerOf, type SetPlayer, sheetsOn } from "@wordie/play/challenges";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Select } from "../../ui/field.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

interface OtherPlayersProps {
  game: Game;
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
      label={t.siteChallenges.playing()}
      value={String(playerOf(game).number)}
      options={players.map(
        ({ number, name }) =>
          [String(number), name ?? t.siteChallenges.player({ number })] as const,
      )}
      onChange={(chosen) => onPlayAs(players.find(({ number }) => number === Number(chosen)) ?? {})}
    />
  );
}
