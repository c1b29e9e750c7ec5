"use client";

import { nameOfGame } from "@wordie/messages";
import type { ReactNode } from "react";
import { HOME, hrefOf } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { TileRow } from "../ui/tile.tsx";
import { headingOf, type PageRoute } from "./headings.ts";

/** Routes are built once, in English, so their headings are worded here, in the browser. */
export function RoutePage({ route, children }: { route: PageRoute; children: ReactNode }) {
  const { title, lead } = headingOf(route);
  return (
    <Page title={title()} lead={lead?.()}>
      {children}
    </Page>
  );
}

export function MissingPage() {
  return (
    <>
      <TileRow letters={t.sitePages.missing.word()} marks="BYBB" />
      <p>
        <LinkButton variant="primary" href={hrefOf(HOME)}>
          {t.sitePages.missing.play({ game: nameOfGame(t, HOME) })}
        </LinkButton>
      </p>
    </>
  );
}
