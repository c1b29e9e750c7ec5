"use client";

import { GAMES } from "@wordie/core";
import { TITLES } from "@wordie/core/wording";
import { useSelectedLayoutSegment } from "next/navigation";
import { useEffect, useState } from "react";
import { appearance, applyAppearance } from "../settings/appearance.ts";
import { Icon } from "../ui/icon.tsx";
import { lazyDialog } from "../ui/lazy-dialog.tsx";
import styles from "./header.module.css";
import { Logo } from "./logo.tsx";
import { hrefOf, type Route, TOOLS } from "./routes.ts";

const Menu = lazyDialog(async () => (await import("./menu.tsx")).Menu);

export function Header() {
  const here = useSelectedLayoutSegment() ?? "wordie";
  const [menu, setMenu] = useState(false);
  useEffect(() => {
    if (appearance.get().theme !== "system") applyAppearance();
    return appearance.subscribe(applyAppearance);
  }, []);
  const link = (route: Route, name: string) => (
    <a key={route} href={hrefOf(route)} aria-current={route === here ? "page" : undefined}>
      {name}
    </a>
  );
  return (
    <header className={styles.header}>
      <Logo />
      <nav className={styles.games} aria-label="Games" translate="no">
        {GAMES.map((game) => link(game, TITLES[game]))}
      </nav>
      <nav className={styles.tools} aria-label="Coach and records">
        {TOOLS.map(({ route, name }) => link(route, name))}
      </nav>
      <button type="button" className={styles.menu} aria-label="Menu" onClick={() => setMenu(true)}>
        <Icon name="menu" />
      </button>
      {menu && <Menu onClose={() => setMenu(false)} />}
    </header>
  );
}
