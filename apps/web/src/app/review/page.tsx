import { sitePagesText } from "@wordie/messages";
import type { Metadata } from "next";
import { ReviewPage } from "../../review/review-page.tsx";
import { Page } from "../../ui/page.tsx";

const { title, description, lead } = sitePagesText.review;

export const generateMetadata = (): Metadata => ({ title: title(), description: description() });

export default function ReviewRoute() {
  return (
    <Page title={title()} lead={lead()}>
      <ReviewPage />
    </Page>
  );
}
