import type { Metadata } from "next";
import { Reviewer } from "../../review/reviewer.tsx";
import { Page } from "../../ui/page.tsx";

export const metadata: Metadata = {
  title: "Review",
  description:
    "Grade this morning's Wordle: the best guess at each turn, your skill and your luck.",
};

export default function Review() {
  return (
    <Page
      title="Review"
      lead="Skill or luck? The coach grades each guess by what you knew at the time."
    >
      <Reviewer />
    </Page>
  );
}
