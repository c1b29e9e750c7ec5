"use client";

import type { ReactNode } from "react";
import { Page } from "../ui/page.tsx";
import { headingOf, type PageRoute } from "./headings.ts";

/** Routes are built once, in English, so their headings are worded here, in the browser. */
export function RoutePage({ route, children }: { route: PageRoute; children: ReactNode }) {
  const { title, lead } = headingOf(route);
  return (
    <Page title={title()} lead={lead?.()}>
      {children}
    </Page>
  );
}
