import { metadataOf } from "./headings.ts";
import { MissingPage } from "./missing-page.tsx";

export const metadata = metadataOf("missing");

export default function MissingRoute() {
  return <MissingPage />;
}
