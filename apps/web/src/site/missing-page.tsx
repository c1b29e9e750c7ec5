"use client";

import { nameOfGame } from "@wordie/messages";
import { t } from "../platform/translator.ts";
import { LinkButton } from "../ui/button.tsx";
import { TileRow } from "../ui/tile-row.tsx";
import { HOME, hrefOf } from "./routes.ts";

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
