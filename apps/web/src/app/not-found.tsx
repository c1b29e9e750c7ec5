import { nameOfGame, sitePagesText } from "@wordie/messages";
import type { Metadata } from "next";
import { HOME, hrefOf } from "../site/routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { Prerendered } from "../ui/prerendered.tsx";
import { TileRow } from "../ui/tile-row.tsx";

const { title, lead, word, play } = sitePagesText.missing;

export const generateMetadata = (): Metadata => ({ title: title() });

export default function NotFound() {
  return (
    <Page title={title()} lead={lead()}>
      <TileRow letters={word()} marks="BYBB" />
      <p>
        <LinkButton variant="primary" href={hrefOf(HOME)}>
          <Prerendered text={play({ game: nameOfGame(HOME) })} />
        </LinkButton>
      </p>
    </Page>
  );
}
