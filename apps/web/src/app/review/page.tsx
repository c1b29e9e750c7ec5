import { ReviewPage } from "../../features/review/review-page.tsx";
import { metadataOf } from "../headings.ts";
import { RoutePage } from "../route-page.tsx";

export const metadata = metadataOf("review");

export default function ReviewRoute() {
  return (
    <RoutePage route="review">
      <ReviewPage />
    </RoutePage>
  );
}
