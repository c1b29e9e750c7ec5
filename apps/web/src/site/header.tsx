"use client";

import { GAMES } from "@wordie/core";
import { TITLES } from "@wordie/core/wording";
import { useSelectedLayoutSegment } from "next/navigation";
import { useEffect } from "react";
import { appearance, applyAppearance } from "../settings/appearance.ts";
import styles from "./header.module.css";
import { hrefOf } from "./routes.ts";

export function Header() {
  const here = useSelectedLayoutSegment() ?? "wordie";
  useEffect(() => appearance.subscribe(applyAppearance), []);
  return (
    <header className={styles.header}>
      <nav aria-label="Games">
        {GAMES.map((game) => (
          <a key={game} href={hrefOf(game)} aria-current={game === here ? "page" : undefined}>
            {TITLES[game]}
          </a>
        ))}
      </nav>
    </header>
  );
}
