import { ScoresPage } from "../../challenges/scores-page.tsx";
import { metadataOf } from "../../site/headings.ts";
import { RoutePage } from "../../site/route-page.tsx";

export const metadata = metadataOf("scores");

export default function ScoresRoute() {
  return (
    <RoutePage route="scores">
      <ScoresPage />
    </RoutePage>
  );
}
