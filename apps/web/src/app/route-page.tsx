"use client";

import type { ReactNode } from "react";
import { headingOf, type PageRoute } from "../platform/headings.ts";
import { Page } from "../ui/page.tsx";

/** Routes are built once, in English, so their headings are worded here, in the browser. */
export function RoutePage({ route, children }: { route: PageRoute; children: ReactNode }) {
  const { title, lead } = headingOf(route);
  return (
    <Page title={title()} lead={lead?.()}>
      {children}
    </Page>
  );
}
