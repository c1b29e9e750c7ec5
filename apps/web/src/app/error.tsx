"use client";

import { t } from "../platform/translator.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";

export default function Crashed() {
  return (
    <Page title={t.site.crashed.title()} lead={t.site.crashed.lead()}>
      <p>
        <Button variant="primary" onClick={() => location.reload()}>
          {t.site.crashed.reload()}
        </Button>
      </p>
    </Page>
  );
}
