/*
 * Another app shares with the installed site by posting a form, which a static host cannot take.
 * The service worker takes it instead, and leaves what it held here for the Coach page.
 */

/** The query of the page that is to look here. */
export const SHARED = "shared";
/** The form's fields, as the manifest names them. */
export const SHARE_FIELDS = { file: "file", title: "title", text: "text" } as const;

const inboxOf = (scope: string) => `wordie-shared ${scope}`;

export async function leaveShared(scope: string, form: FormData): Promise<void> {
  const { file, title, text } = SHARE_FIELDS;
  const sent = form.get(file);
  // A title is often the app's name, and seldom part of the game.
  const body = sent instanceof Blob && sent.size > 0 ? sent : form.get(text) || form.get(title);
  // Android sends an empty form when it withholds the file. The page then says that nothing came.
  if (!body) return;
  await (await caches.open(inboxOf(scope))).put(scope, new Response(body));
}

/** What was shared last, which is then forgotten. */
export async function takeShared(scope: string): Promise<Blob | undefined> {
  const cacheName = inboxOf(scope);
  const file = await (await caches.match(scope, { cacheName }))?.blob();
  await caches.delete(cacheName);
  return file;
}
