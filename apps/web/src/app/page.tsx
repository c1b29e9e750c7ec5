import { Page } from "../ui/page.tsx";
import { Row } from "../ui/row.tsx";

export default function Wordie() {
  return (
    <Page title="Wordie">
      <Row letters="crane" marks="BYBBG" />
    </Page>
  );
}
