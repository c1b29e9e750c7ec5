import { quoted } from "@wordie/core";
import { siteListsText } from "@wordie/messages/site";
import {
  type Draft,
  entriesOf,
  findList,
  keepList,
  type ListEntry,
  type NamedList,
} from "@wordie/play/lists";
import { useMemo, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { followingLists, lastList, loadLists } from "./saved-lists.ts";
import { useReading } from "./use-list-reading.ts";

/** The list in hand: one that is kept, by its `words`, or one just read; and what has been done to it. */
export function usePicked(words: string | undefined, onPick: (words: string | undefined) => void) {
  const loaded = useLoaded("lists", loadLists);
  const [reloaded, setLists] = useState<NamedList[]>();
  const lists = reloaded ?? loaded ?? [];
  const [edited, setEdited] = useState<readonly ListEntry[]>();
  const [dropped, setDropped] = useState<readonly ListEntry[]>([]);
  const [typedName, setName] = useState<string>();
  const [outcome, setOutcome] = useState<{ message: string; problem: boolean }>();
  const reader = useReading(startOver);
  const { reading } = reader;
  const last = useStored(lastList);
  const having = reading ? [] : lists.filter((list) => list.words === words);
  const kept = having.find(({ id }) => id === last.id) ?? having[0];
  const read = useMemo(() => reading && entriesOf(reading.file), [reading]);
  const all = edited ?? read ?? kept?.entries;
  const entries = useMemo(() => all?.filter((entry) => !dropped.includes(entry)), [all, dropped]);
  const fileName = reading?.source instanceof File ? reading.source.name : "";
  const name = typedName ?? kept?.name ?? fileName.replace(/\.\w+$/, "");
  const draft: Draft | undefined = entries && { name, entries, replaces: kept };
  const isChanged = draft !== undefined && (name !== kept?.name || dropped.length > 0);
  /** The kept list that a file just read may be a correction of. */
  const namesake = reading && findList(lists, name);

  function startOver() {
    setEdited(undefined);
    setDropped([]);
    setOutcome(undefined);
  }

  function pick(list: { words: string; id?: string } | undefined) {
    reader.clear();
    startOver();
    setName(undefined);
    if (list?.id) lastList.set({ id: list.id });
    onPick(list?.words);
  }

  function save(changed: Draft) {
    // Preferences follow last, since words that no list in hand has would close its preview.
    return followingLists(async () => {
      const result = await keepList(t, platform.archive, changed, platform.clock());
      setLists(await loadLists());
      pick(result);
      const message =
        result.problem ?? siteListsText(t).kept({ name: quoted(result.name ?? name) });
      setOutcome({ message, problem: result.problem !== undefined });
      return result;
    });
  }

  /** Keeps the list if it is new or changed, and gives its words. A problem is shown, and given too. */
  async function keep(): Promise<{ words?: string | undefined; problem?: string | undefined }> {
    return draft && isChanged ? save(draft) : { words };
  }

  /** Puts an entry in another's place, or at the end. A list that is kept is saved at once. */
  async function put(entry: ListEntry, earlier?: ListEntry) {
    const others = (all ?? []).filter((one) => one === earlier || one.secret !== entry.secret);
    const next = earlier
      ? others.map((one) => (one === earlier ? entry : one))
      : [...others, entry];
    const left = dropped.filter((one) => next.includes(one));
    if (kept)
      await save({ name, entries: next.filter((one) => !left.includes(one)), replaces: kept });
    else {
      setEdited(next);
      setDropped(left);
    }
  }

  async function replace() {
    if (entries && namesake) await save({ name: namesake.name, entries, replaces: namesake });
  }

  async function remove() {
    if (!kept) return;
    const { unsaved: why } = await followingLists(() => platform.archive.forget(kept.record.id));
    if (why)
      return setOutcome({
        message: siteListsText(t).notRemoved({ why: t.say(why) }),
        problem: true,
      });
    setLists(await loadLists());
    pick(undefined);
  }

  return {
    words,
    lists,
    kept,
    reader,
    draft,
    isChanged,
    dropped,
    outcome,
    pick,
    keep,
    put,
    namesake,
    replace,
    remove,
    setName,
    setDropped,
  };
}

export type Picked = ReturnType<typeof usePicked>;
