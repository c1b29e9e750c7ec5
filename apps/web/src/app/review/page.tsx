import { ReviewPage } from "../../review/review-page.tsx";
import { metadataOf } from "../../site/headings.ts";
import { RoutePage } from "../../site/route-page.tsx";

export const metadata = metadataOf("review");

export default function ReviewRoute() {
  return (
    <RoutePage route="review">
      <ReviewPage />
    </RoutePage>
  );
}
