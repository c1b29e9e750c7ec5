/* The files that only one language needs are cached once a page asks for that language. */

declare const self: ServiceWorkerGlobalScope;
/** Written in by scripts/service-worker.ts. Their names change with their contents. */
declare const LANGUAGE_FILES: Record<string, string[]>;

const { scope } = self.registration;
const cacheName = `wordie:languages ${scope}`;
const filesOf = (language: string) => (LANGUAGE_FILES[language] ?? []).map((file) => scope + file);

/** An empty entry that tells the next release to cache this language too. */
const markOf = (language: string) => `${scope}languages/${language}`;

async function keep(language: string): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.put(markOf(language), new Response());
  for (const file of filesOf(language)) {
    if (!(await cache.match(file))) await cache.add(file);
  }
}

export async function keepLanguages(wanted: readonly unknown[]): Promise<void> {
  for (const language of Object.keys(LANGUAGE_FILES)) {
    if (wanted.includes(language)) await keep(language);
  }
}

export async function renewLanguages(): Promise<void> {
  for (const language of Object.keys(LANGUAGE_FILES)) {
    if (await caches.match(markOf(language), { cacheName })) await keep(language);
  }
}

export async function dropOldLanguages(): Promise<void> {
  if (!(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  const current = Object.keys(LANGUAGE_FILES).flatMap((code) => [markOf(code), ...filesOf(code)]);
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
}

export const cachedForLanguage = (file: string) => caches.match(file, { cacheName });
