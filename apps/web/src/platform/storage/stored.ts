import { useSyncExternalStore } from "react";

export interface Stored<Value> {
  get(): Value;
  /** Takes effect in this tab even if it cannot be kept. */
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
  /** What a page is built with, before any browser has been asked. */
  initial: Value;
}

/**
 * A small value in localStorage, shared between tabs. `read` gets whatever fields were found,
 * which is none when storage is empty, blocked or corrupt.
 */
export function stored<Value>(
  key: string,
  read: (found: Record<string, unknown>) => Value,
): Stored<Value> {
  const listeners = new Set<() => void>();
  let current: Value | undefined;

  function load(): Value {
    try {
      return read({ ...JSON.parse(localStorage.getItem(key) ?? "{}") });
    } catch {
      return read({});
    }
  }

  function change(value: Value) {
    current = value;
    for (const listener of listeners) listener();
  }

  return {
    initial: read({}),
    get() {
      if (current === undefined) {
        current = load();
        addEventListener("storage", (event) => event.key === key && change(load()));
      }
      return current;
    },
    set(value) {
      change(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The game screen already says so when this browser will not save.
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStored<Value>(store: Stored<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}
