import type { Lists } from "@wordie/core/coach";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { lazyDialog } from "../../ui/lazy-dialog.tsx";
import type { Counselled } from "./whole-plan.tsx";

const PlanDialog = lazyDialog<Counselled & { onClose(): void }>(async () => {
  const { WholePlan } = await import("./whole-plan.tsx");
  return ({ onClose, ...counselled }) => (
    <Dialog title={t.siteOpeners.tree.title()} tall onClose={onClose}>
      <WholePlan {...counselled} />
    </Dialog>
  );
});

type Props = Omit<Counselled, "lists"> & { lists: Lists | Promise<Lists> };

/** Opens the plan behind the advice as it stood at the tap, though the coach may think on. */
export function ExplorePlan({ lists, ...advised }: Props) {
  const [asked, setAsked] = useState<Counselled>();
  return (
    <>
      <Button onClick={async () => setAsked({ ...advised, lists: await lists })}>
        {t.siteOpeners.tree.explore()}
      </Button>
      {asked && <PlanDialog {...asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}
