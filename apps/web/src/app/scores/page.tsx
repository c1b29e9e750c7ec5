import { ScoresPage } from "../../features/challenges/scores-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("scores");

export default function ScoresRoute() {
  return (
    <RoutePage route="scores">
      <ScoresPage />
    </RoutePage>
  );
}
