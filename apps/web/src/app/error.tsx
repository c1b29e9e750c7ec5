"use client";

import { siteText } from "@wordie/messages";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";

export default function Crashed() {
  return (
    <Page title={siteText.crashed.title()} lead={siteText.crashed.lead()}>
      <p>
        <Button variant="primary" onClick={() => location.reload()}>
          {siteText.crashed.reload()}
        </Button>
      </p>
    </Page>
  );
}
