import { metadataOf } from "../../site/headings.ts";
import { RoutePage } from "../../site/route-page.tsx";
import { SolvePage } from "../../solve/solve-page.tsx";

export const metadata = metadataOf("solve");

export default function SolveRoute() {
  return (
    <RoutePage route="solve">
      <SolvePage />
    </RoutePage>
  );
}
