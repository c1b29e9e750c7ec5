import { PracticePage } from "../../features/practice/practice-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("practice");

export default function PracticeRoute() {
  return (
    <RoutePage route="practice">
      <PracticePage />
    </RoutePage>
  );
}
