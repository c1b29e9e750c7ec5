import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";

/** What was typed or chosen, with the options under the names that `parseOptions` reads. */
export type Fields = Readonly<Record<string, string | undefined>>;

function initialFields(fromAddress: readonly string[]): Fields {
  const address = [...new URLSearchParams(location.search)];
  const found: [string, unknown][] = history.state?.fields
    ? Object.entries(history.state.fields)
    : address.filter(([name]) => fromAddress.includes(name));
  return Object.fromEntries(
    found.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
  );
}

/**
 * A form that starts from some parameters of the address, and is undefined until that can be read.
 * It outlasts a reload in the history entry, since the address must not give a secret away.
 */
export function useFields(
  fromAddress: readonly string[] = [],
  usual: () => Fields = () => ({}),
): [Fields | undefined, (change: Fields) => void] {
  const [fields, setFields] = useState<Fields>();
  const start = useEffectEvent(() => setFields({ ...usual(), ...initialFields(fromAddress) }));
  useEffect(() => start(), []);
  useEffect(() => {
    try {
      if (fields) history.replaceState({ ...history.state, fields }, "");
    } catch {
      // Safari limits how often this may be called. The next change is kept in its place.
    }
  }, [fields]);
  return [fields, (change) => setFields((last) => ({ ...last, ...change }))];
}

const never = () => () => {};

/** False in the page as it was built, which shows before its scripts have come and run. */
export function useIsRunning(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

/**
 * Props for a control that is disabled in the page as it was built, and enabled as its scripts take
 * it over. State would do that too, but its second render holds up a slow phone.
 */
export const DISABLED_UNTIL_RUNNING = {
  disabled: typeof window === "undefined",
  suppressHydrationWarning: true,
  ref: (control: Element | null) => control?.removeAttribute("disabled"),
};

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** A parameter in the address's fragment, which is never sent to the host. */
export function useFragment(name: string): string | null {
  const read = () => new URLSearchParams(location.hash.slice(1)).get(name);
  return useSyncExternalStore(onHashChange, read, () => null);
}
