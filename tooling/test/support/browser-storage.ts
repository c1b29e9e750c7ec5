import type { Page } from "@playwright/test";

interface Storage {
  version: number;
  stores: {
    name: string;
    indexes: { name: string; keyPath: string | string[]; unique: boolean; multiEntry: boolean }[];
    entries: { key: string; value: unknown }[];
  }[];
  local: [string, string][];
  session: [string, string][];
  /** The state of the tab's entry in the history. */
  entry?: unknown;
}

/** Everything that the site keeps in a browser, with the shape of its database. */
export function readStorage(page: Page): Promise<Storage> {
  return page.evaluate(async () => {
    const opening = indexedDB.open("wordie");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const database = opening.result;
    const stores = [];
    for (const name of Array.from(database.objectStoreNames)) {
      const store = database.transaction(name).objectStore(name);
      const indexes = Array.from(store.indexNames, (index) => {
        const { keyPath, unique, multiEntry } = store.index(index);
        return { name: index, keyPath, unique, multiEntry };
      });
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      await new Promise((resolve) => values.addEventListener("success", resolve));
      const entries = keys.result.map((key, at) => ({ key: `${key}`, value: values.result[at] }));
      stores.push({ name, indexes, entries });
    }
    database.close();
    const [local, session] = [Object.entries(localStorage), Object.entries(sessionStorage)];
    const { version } = database;
    return { version, stores, local: local.sort(), session: session.sort(), entry: history.state };
  });
}

/** Leaves a tab at an address, holding what an earlier release stored. No script has run yet. */
export async function restoreStorage(page: Page, address: string, storage: Storage) {
  await page.route("**", (route) => route.fulfill({ contentType: "text/html", body: BLANK }));
  await page.goto(address);
  await page.evaluate(async ({ version, stores, local, session, entry }) => {
    history.replaceState(entry, "");
    for (const [key, value] of local) localStorage.setItem(key, value);
    for (const [key, value] of session) sessionStorage.setItem(key, value);
    const opening = indexedDB.open("wordie", version);
    opening.addEventListener("upgradeneeded", () => {
      for (const { name, indexes, entries } of stores) {
        const store = opening.result.createObjectStore(name);
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const { key, value } of entries) store.put(value, key);
      }
    });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, storage);
  await page.unroute("**");
}

const BLANK = '<!doctype html><link rel="icon" href="data:,">';
