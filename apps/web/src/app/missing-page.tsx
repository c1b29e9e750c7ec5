"use client";

import { nameOfGame } from "@wordie/messages";
import { HOME, hrefOf } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { LinkButton } from "../ui/button.tsx";
import { TileRow } from "../ui/tile-row.tsx";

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
