import { practiceText as text } from "@wordie/messages";
import type { Metadata } from "next";
import { PracticePage } from "../../practice/practice-page.tsx";
import { Page } from "../../ui/page.tsx";

export const generateMetadata = (): Metadata => ({
  title: text.title(),
  description: text.description(),
});

export default function PracticeRoute() {
  return (
    <Page title={text.title()}>
      <PracticePage />
    </Page>
  );
}
