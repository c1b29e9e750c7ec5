import type { Page } from "@playwright/test";

/** Reads or changes the site's database behind its back, with a method of an object store. */
export function tamper(
  page: Page,
  store: string,
  method: "get" | "getAll" | "put" | "clear",
  ...args: unknown[]
) {
  return page.evaluate(
    ({ store, method, args }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("wordie");
        opening.onerror = reject;
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, "readwrite");
          const objects = transaction.objectStore(store);
          const request: IDBRequest = Reflect.apply(objects[method], objects, args);
          transaction.onabort = reject;
          transaction.oncomplete = () => resolve(request.result);
          opening.result.close();
        };
      }),
    { store, method, args },
  );
}
