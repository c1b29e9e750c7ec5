"use client";

import { GAMES } from "@wordie/core";
import { nameOfGame } from "@wordie/messages";
import { useSelectedLayoutSegment } from "next/navigation";
import { useEffect, useState } from "react";
import { appearance, applyAppearance } from "../features/settings/appearance.ts";
import { COACHING, HOME, hrefOf, type Route, TOOLS } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { lazyDialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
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

export function Header() {
  const here = useSelectedLayoutSegment() ?? HOME;
  const section = COACHING.some((route) => route === here) && "coach";
  const [menu, setMenu] = useState(false);
  useEffect(() => {
    if (appearance.get().theme !== "system") applyAppearance();
    return appearance.subscribe(applyAppearance);
  }, []);
  const link = (route: Route, name: string) => (
    <a
      key={route}
      data-route={route}
      href={hrefOf(route)}
      aria-current={route === here ? "page" : route === section || undefined}
    >
      {name}
    </a>
  );
  return (
    <header className={styles.header}>
      <Logo />
      <div className={styles.tabs}>
        <nav className={styles.games} aria-label={t.site.games()} translate="no">
          {GAMES.map((game) => link(game, nameOfGame(t, game)))}
        </nav>
        <nav className={styles.tools} aria-label={t.site.tools()}>
          {TOOLS.map((tool) => link(tool, t.site.tool[tool]()))}
        </nav>
      </div>
      <button
        type="button"
        className={styles.menu}
        aria-label={t.site.menu()}
        onClick={() => setMenu(true)}
      >
        <Icon name="menu" />
      </button>
      {menu && <SettingsDialog onClose={() => setMenu(false)} />}
    </header>
  );
}
