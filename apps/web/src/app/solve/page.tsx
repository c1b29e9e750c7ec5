import { SolvePage } from "../../features/solve/solve-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("solve");

export default function SolveRoute() {
  return (
    <RoutePage route="solve">
      <SolvePage />
    </RoutePage>
  );
}
