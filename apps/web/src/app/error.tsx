"use client";

import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";

export default function Crashed() {
  return (
    <Page title="Something went wrong" lead="Saved games are safe. Reloading should put it right.">
      <p>
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </p>
    </Page>
  );
}
