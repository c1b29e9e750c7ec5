import type { Day, View } from "@wordie/core";
import { describeRules, nameOfGame, titleOf } from "@wordie/messages";
import type { PlayerGame } from "@wordie/play";
import type { ComponentProps } from "react";
import { t } from "../../platform/translator.ts";
import { useToday } from "../../ui/clock.tsx";
import { Icon } from "../../ui/icon.tsx";
import { spellDay } from "../../ui/spell-day.ts";
import styles from "./toolbar.module.css";

interface ToolbarProps {
  game?: PlayerGame;
  view: View;
  onHelp(): void;
  onHint(): void;
  onGiveUp(): void;
  onModes(): void;
}

interface ToolProps extends ComponentProps<"button"> {
  icon: ComponentProps<typeof Icon>["name"];
}

function Tool({ icon, children, ...props }: ToolProps) {
  return (
    <button type="button" className={styles.tool} {...props}>
      <Icon name={icon} />
      <span>{children}</span>
    </button>
  );
}

function nameOfDay(day: Day, today: Day): string {
  return day === today ? t.siteGame.daily() : spellDay(t, day, { dateStyle: "medium" });
}

export function Toolbar({ game, view, onHelp, onHint, onGiveUp, onModes }: ToolbarProps) {
  const today = useToday();
  const over = view.status !== "playing";
  const kind = game?.source.kind === "daily" ? [nameOfDay(game.source.day, today)] : [];
  const facts = [...kind, ...describeRules(t, view.rules)];
  return (
    <div className={styles.toolbar}>
      <div className={styles.title} key={game?.id}>
        <h1 translate="no">{game ? titleOf(t, game) : nameOfGame(t, view.rules.game)}</h1>
        <p>{facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join(" · ")}</p>
      </div>
      <Tool icon="help" onClick={onHelp}>
        {t.siteGame.help()}
      </Tool>
      <Tool icon="hint" onClick={onHint} disabled={over || game?.offersHints === false}>
        {t.siteGame.hint()}
      </Tool>
      <Tool icon="flag" onClick={onGiveUp} disabled={over}>
        {t.siteGame.giveUp.action()}
      </Tool>
      <Tool icon="modes" onClick={onModes}>
        {t.siteGame.modes()}
      </Tool>
    </div>
  );
}
