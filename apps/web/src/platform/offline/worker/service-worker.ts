import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { fetchPastAnswers, PAST_ANSWERS_FILE } from "../../past-answers-file.ts";
import { cachedForLanguage, dropOldLanguages, keepLanguages, renewLanguages } from "./languages.ts";
import { leaveShared, SHARED } from "./share-target.ts";

/*
 * A new release takes over as soon as all of it is cached, so the next page opened is new and no
 * page is ever reloaded. A tab that is already open may still ask for the old release's scripts,
 * which the host has deleted, so those stay cached until every open tab is known to be new.
 */

declare const self: ServiceWorkerGlobalScope;
/** Written in by scripts/service-worker.ts. */
declare const FILES: PrecacheEntry[];

const { scope } = self.registration;
const cacheName = `wordie ${scope}`;
const release = new PrecacheController({ cacheName });
release.addToCacheList(FILES);

/** The tabs that this release has opened. Forgetting them, as an idle worker does, is harmless. */
const opened = new Set<string>();
let tidy = false;

async function dropOldReleases(event: FetchEvent): Promise<void> {
  opened.add(event.resultingClientId);
  // This waits until the new page has replaced the one that was in its tab.
  if (tidy || !(await self.clients.get(event.resultingClientId))) return;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const old = tabs.some(({ id, url }) => url.startsWith(scope) && !opened.has(id));
  // The files of a release that is on its way in would look like old ones.
  const { installing, waiting } = self.registration;
  if (old || installing || waiting) return;
  tidy = true;
  await release.activate(event);
  await dropOldLanguages();
}

async function cached(path: string): Promise<Response | undefined> {
  const file = path.endsWith("/") ? `${path}index.html` : path;
  const response =
    (await release.matchPrecache(file)) ??
    (await caches.match(file, { cacheName })) ??
    (await cachedForLanguage(file));
  // A copy has no address, so a worker's script keeps the parameters that it was asked for with.
  return response && new Response(response.body, response);
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname, search } = new URL(request.url);
  const path = origin + pathname.replace(/\/+/g, "/");
  const response = await cached(path).catch(() => undefined);
  if (response) return response;
  if (request.mode !== "navigate") return fetch(request);
  if (release.getCacheKeyForURL(`${path}/index.html`))
    return Response.redirect(`${path}/${search}`);
  return fetch(request).catch(async () => {
    const page = await release.matchPrecache("404.html");
    return page
      ? new Response(page.body, { status: 404, headers: page.headers })
      : Response.error();
  });
}

const pastAnswers = { url: scope + PAST_ANSWERS_FILE, cacheName: `wordie:past-answers ${scope}` };

/** A file that is missing or damaged leaves the last good one in place. */
async function renewPastAnswers(): Promise<Response> {
  const response = new Response(JSON.stringify(await fetchPastAnswers(pastAnswers.url)));
  const kept = response.clone();
  // With no room to keep it, it still serves this page.
  await caches
    .open(pastAnswers.cacheName)
    .then((cache) => cache.put(pastAnswers.url, kept))
    .catch(() => {});
  return response;
}

/** The copy in hand, so that no deal waits for the host. A newer one is fetched for the next page. */
async function respondWithPastAnswers(event: FetchEvent): Promise<Response> {
  const kept = await caches.match(pastAnswers.url, pastAnswers).catch(() => undefined);
  const renewed = renewPastAnswers().catch(() => Response.error());
  event.waitUntil(renewed);
  return kept ?? renewed;
}

/** If nothing could be left for the page, the page says so. */
async function receive(request: Request): Promise<Response> {
  await request
    .formData()
    .then((form) => leaveShared(scope, form))
    .catch(() => {});
  return Response.redirect(`${request.url}?${SHARED}`, 303);
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  release.install(event);
  event.waitUntil(renewLanguages());
});

self.addEventListener("message", (event) => event.waitUntil(keepLanguages(event.data.languages)));

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
  event.waitUntil(renewPastAnswers().catch(() => {}));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${scope}coach/`) {
    return event.respondWith(receive(request));
  }
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  // Rooms and sync are live, and a long poll would keep this worker awake.
  if (request.url.startsWith(`${scope}api/`)) return;
  if (request.url === pastAnswers.url) return event.respondWith(respondWithPastAnswers(event));
  event.respondWith(respond(request));
  if (request.mode === "navigate") event.waitUntil(dropOldReleases(event));
});
