"use client";

import { nameOfGame } from "@wordie/messages";
import { HOME, hrefOf } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { TileRow } from "../ui/tile.tsx";

/** Every route loads this, so it does without `RoutePage`, which has every page's heading. */
export function MissingPage() {
  const { title, lead, word, play } = t.sitePages.missing;
  return (
    <Page title={title()} lead={lead()}>
      <TileRow letters={word()} marks="BYBB" />
      <p>
        <LinkButton variant="primary" href={hrefOf(HOME)}>
          {play({ game: nameOfGame(t, HOME) })}
        </LinkButton>
      </p>
    </Page>
  );
}
