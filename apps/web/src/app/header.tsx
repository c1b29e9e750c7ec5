"use client";

import { GAMES } from "@wordie/core";
import { nameOfGame } from "@wordie/messages";
import { useSelectedLayoutSegment } from "next/navigation";
import { useEffect, useState } from "react";
import { appearance, applyAppearance } from "../features/settings/appearance.ts";
import { COACHING, HOME, hrefOf, type Route, TOOLS } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { Icon } from "../ui/icon.tsx";
import { lazyDialog } from "../ui/lazy-dialog.tsx";
import styles from "./header.module.css";
import { Logo } from "./logo.tsx";

const SiteMenu = lazyDialog(
  async () => (await import("../features/settings/site-menu.tsx")).SiteMenu,
);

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
      {menu && <SiteMenu onClose={() => setMenu(false)} />}
    </header>
  );
}
