import type { Day, GameName, Summary } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import { spellDay } from "@wordie/messages";
import { siteStatsText } from "@wordie/messages/site";
import { figuresOf, type ListedGame } from "@wordie/play/stats";
import { t } from "../../platform/translator.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ActionList } from "../../ui/link-list.tsx";

/** Less any leftover of a puzzle that was finished elsewhere. */
export function unfinishedIn(summaries: readonly Summary[], game: GameName, today: Day) {
  return figuresOf(t, summaries, game, today).unfinished.filter(({ counts }) => counts);
}

interface UnfinishedGamesProps {
  games: readonly ListedGame[];
  onResume(id: string): void;
  onClose(): void;
}

export function UnfinishedGames({ games, onResume, onClose }: UnfinishedGamesProps) {
  const text = siteStatsText(t);
  const actions = games.map(({ id, game, mode, day, daily, status, turns }) => ({
    name: `${t.records.mode[mode]()}, ${spellDay(t, daily ?? day, { dateStyle: "medium" })}`,
    purpose: text.result[presetOf(game).kind]({ status, turns }),
    onClick() {
      onResume(id);
      onClose();
    },
  }));
  return (
    <Dialog title={text.unfinished()} onClose={onClose}>
      <ActionList actions={actions} />
    </Dialog>
  );
}
