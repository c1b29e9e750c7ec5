import type { Game, View } from "@wordie/core";
import { describeRules, TITLES, titleOf } from "@wordie/core/wording";
import { siteGameText } from "@wordie/messages";
import type { ComponentProps } from "react";
import { Icon } from "../ui/icon.tsx";
import styles from "./toolbar.module.css";

interface ToolbarProps {
  game?: Game;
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

export function Toolbar({ game, view, onHelp, onHint, onGiveUp, onModes }: ToolbarProps) {
  const over = view.status !== "playing";
  const kind = game?.source.kind === "daily" ? [siteGameText.daily()] : [];
  const facts = [...kind, ...describeRules(view.rules)];
  return (
    <div className={styles.toolbar}>
      <div className={styles.title} key={game?.id}>
        <h1 translate="no">{game ? titleOf(game) : TITLES[view.rules.game]}</h1>
        <p>{facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join(" · ")}</p>
      </div>
      <Tool icon="help" onClick={onHelp}>
        {siteGameText.help()}
      </Tool>
      <Tool icon="hint" onClick={onHint} disabled={over}>
        {siteGameText.hint()}
      </Tool>
      <Tool icon="flag" onClick={onGiveUp} disabled={over}>
        {siteGameText.giveUp.action()}
      </Tool>
      <Tool icon="modes" onClick={onModes}>
        {siteGameText.modes()}
      </Tool>
    </div>
  );
}
