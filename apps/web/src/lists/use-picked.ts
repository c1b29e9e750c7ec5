import { quoted } from "@wordie/core/internal";
import { siteListsText as text } from "@wordie/messages";
import { type Draft, entriesOf, type ListEntry, namedLists } from "@wordie/play/lists";
import { useMemo, useState } from "react";
import { room } from "../site/room.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { keepDraft, removeList } from "./keeping.ts";
import { useReading } from "./use-reading.ts";

/** The list in hand: one that is kept, by its `id`, or one just read; and what has been done to it. */
export function usePicked(id: string | undefined, onPick: (id: string | undefined) => void) {
  const [changes, setChanges] = useState(0);
  const { lists = [] } = useLoaded(String(changes), () => namedLists(room.archive)) ?? {};
  const [dropped, setDropped] = useState<readonly ListEntry[]>([]);
  const [typedName, setName] = useState<string>();
  const [outcome, setOutcome] = useState<{ message: string; problem: boolean }>();
  const reader = useReading(() => {
    setDropped([]);
    setOutcome(undefined);
  });
  const { reading } = reader;
  const kept = reading ? undefined : lists.find((list) => list.id === id);
  const all = useMemo(() => (reading ? entriesOf(reading.file) : kept?.entries), [reading, kept]);
  const entries = useMemo(() => all?.filter((entry) => !dropped.includes(entry)), [all, dropped]);
  const fileName = reading?.source instanceof File ? reading.source.name : "";
  const name = typedName ?? kept?.name ?? fileName.replace(/\.\w+$/, "");
  const draft: Draft | undefined = entries && { name, entries, replaces: kept?.id };
  const isChanged = draft !== undefined && (name !== kept?.name || dropped.length > 0);

  function pick(next: string | undefined) {
    reader.clear();
    setDropped([]);
    setName(undefined);
    setOutcome(undefined);
    onPick(next);
  }

  /** Keeps the list if it is new or changed, and gives its id. A problem is shown, and given too. */
  async function keep(): Promise<{ id?: string | undefined; problem?: string | undefined }> {
    if (!draft || !isChanged) return { id };
    const result = await keepDraft(draft);
    pick(result.id);
    setChanges(changes + 1);
    const message = result.problem ?? text.kept({ name: quoted(result.name ?? name) });
    setOutcome({ message, problem: result.problem !== undefined });
    return result;
  }

  async function remove() {
    const why = kept && (await removeList(kept.id));
    if (why) return setOutcome({ message: text.notRemoved({ why }), problem: true });
    pick(undefined);
    setChanges(changes + 1);
  }

  return {
    id,
    lists,
    kept,
    reader,
    draft,
    isChanged,
    dropped,
    outcome,
    pick,
    keep,
    remove,
    setName,
    setDropped,
  };
}

export type Picked = ReturnType<typeof usePicked>;
