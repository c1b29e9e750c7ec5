import { useEffect, useState } from "react";

/** What was typed or chosen, with the options under the names that `parseOptions` reads. */
export type Fields = Readonly<Record<string, string | undefined>>;

const FROM_ADDRESS = ["turns", "length", "hard", "strict", "rule"];

function initialFields(): Fields {
  const address = [...new URLSearchParams(location.search)];
  const found: [string, unknown][] = history.state?.fields
    ? Object.entries(history.state.fields)
    : address.filter(([name]) => FROM_ADDRESS.includes(name));
  return Object.fromEntries(
    found.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
  );
}

/**
 * A form that starts from the options in the address, and is undefined until that can be read.
 * It outlasts a reload in the history entry, since the address must not give a secret away.
 */
export function useFields(): [Fields | undefined, (change: Fields) => void] {
  const [fields, setFields] = useState<Fields>();
  useEffect(() => setFields(initialFields()), []);
  useEffect(() => {
    try {
      if (fields) history.replaceState({ ...history.state, fields }, "");
    } catch {
      // Safari limits how often this may be called. The next change is kept in its place.
    }
  }, [fields]);
  return [fields, (change) => setFields((last) => ({ ...last, ...change }))];
}
