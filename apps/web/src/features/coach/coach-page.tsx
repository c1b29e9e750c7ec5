"use client";

import { COACHING, hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { LinkList } from "../../ui/link-list.tsx";
import { CoachDoor } from "./coach-door.tsx";

export function CoachPage() {
  const links = [...COACHING, "insights" as const].map((page) => ({
    href: page === "insights" ? `${hrefOf("stats")}#insights` : hrefOf(page),
    name: t.siteCoach[page].name(),
    purpose: t.siteCoach[page].purpose(),
  }));
  return (
    <>
      <CoachDoor />
      <LinkList links={links} />
    </>
  );
}
