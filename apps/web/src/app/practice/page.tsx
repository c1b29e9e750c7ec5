import { PracticePage } from "../../practice/practice-page.tsx";
import { metadataOf } from "../../site/headings.ts";
import { RoutePage } from "../../site/route-page.tsx";

export const metadata = metadataOf("practice");

export default function PracticeRoute() {
  return (
    <RoutePage route="practice">
      <PracticePage />
    </RoutePage>
  );
}
