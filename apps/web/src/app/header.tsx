"use client";

import { GAMES } from "@wordie/core";
import { nameOfGame } from "@wordie/messages";
import { useSelectedLayoutSegment } from "next/navigation";
import { useEffect, useState } from "react";
import { appearance, applyAppearance } from "../features/settings/appearance.ts";
import { COACHING, HOME, hrefOf, type Route, WITH_FRIENDS } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { lazyDialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { DISABLED_UNTIL_RUNNING } from "../ui/page-state.ts";
import styles from "./header.module.css";

const SettingsDialog = lazyDialog(
  async () => (await import("../features/settings/settings-dialog.tsx")).SettingsDialog,
);

/** The same drawing as app/icon.svg, inline so that it needs no request and follows the theme. */
function Logo() {
  return (
    <svg viewBox="0 0 64 64" width="32" height="32" aria-hidden>
      <path
        fill="var(--accent)"
        d="M26 4h26a6 6 0 0 1 6 6v30a22 22 0 0 1-22 22H8a6 6 0 0 1-6-6V28A24 24 0 0 1 26 4z"
      />
      <path
        fill="none"
        stroke="var(--paper)"
        strokeLinecap="round"
        strokeLinejoin="round"
        strokeWidth="6.5"
        d="m14 27 7 20 9-16 9 16 6-17"
      />
      <circle cx="50" cy="14" r="11" fill="var(--elsewhere)" />
    </svg>
  );
}

const SECTIONS = { play: GAMES, coach: COACHING, friends: WITH_FRIENDS };

export function Header() {
  const here = useSelectedLayoutSegment() ?? HOME;
  const [showsSettings, setShowsSettings] = useState(false);
  useEffect(() => {
    if (appearance.get().theme !== "system") applyAppearance();
    return appearance.subscribe(applyAppearance);
  }, []);
  const to = (route: Route, within: readonly string[] = []) => ({
    href: hrefOf(route),
    "aria-current": route === here ? ("page" as const) : within.includes(here) || undefined,
  });
  const tab = (name: keyof typeof SECTIONS) => (
    <a {...to(name === "play" ? HOME : name, SECTIONS[name])}>{t.site.tool[name]()}</a>
  );
  const [stats, settings] = [t.site.tool.stats(), t.site.settings()];
  return (
    <header className={styles.header}>
      <Logo />
      <nav className={styles.tabs} aria-label={t.site.tools()}>
        {tab("play")}
        <button type="button" popoverTarget="games" aria-label={t.site.games()}>
          <Icon name="down" />
        </button>
        <div id="games" popover="auto" className={styles.games} translate="no">
          {GAMES.map((game) => (
            <a key={game} {...to(game)}>
              {nameOfGame(t, game)}
            </a>
          ))}
        </div>
        {tab("coach")}
        {tab("friends")}
      </nav>
      <a className={styles.icon} {...to("stats")} title={stats}>
        <Icon name="stats" />
        <span className="visually-hidden">{stats}</span>
      </a>
      <button
        type="button"
        className={styles.icon}
        aria-label={settings}
        title={settings}
        {...DISABLED_UNTIL_RUNNING}
        onClick={() => setShowsSettings(true)}
      >
        <Icon name="settings" />
      </button>
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </header>
  );
}
