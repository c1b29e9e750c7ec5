import { STATUS_CODES } from "node:http";
import { type Dispatcher, fetch, type Response } from "undici";
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { sourceName } from "./back-off.ts";
import type { Cached, Validators } from "./cache.ts";
import { rootCause } from "./causes.ts";
import type { Environment } from "./environment.ts";
import { collect } from "./files.ts";
import { MAX_PAGE_BYTES } from "./page-limits.ts";
import { dispatcherFor } from "./proxy.ts";

const USER_AGENT = "Wordie (a word game; reads the list of past answers once a day)";
const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

interface Request {
  readonly env: Environment;
  readonly known: Cached | undefined;
  readonly signal: AbortSignal | undefined;
  readonly timeout: number;
  /** Told how many milliseconds a refusing server asked us to stay away. */
  readonly onRetryAfter: (wait: number) => void;
}

type Page =
  | { readonly unchanged: Cached }
  | { readonly unchanged?: undefined; readonly bytes: Uint8Array; readonly validators: Validators };

/** Fetches a page, unless it is still the `known` one. No socket outlives the call. */
export async function download(address: string, request: Request): Promise<Page> {
  const url = webAddress(address);
  const finished = new AbortController();
  const { signal } = finished;
  const stop = () => finished.abort();
  const timer = setTimeout(stop, request.timeout);
  request.signal?.addEventListener("abort", stop);
  let dispatcher: Dispatcher | undefined;
  try {
    request.signal?.throwIfAborted();
    dispatcher = dispatcherFor(request.env, signal);
    return await readPage(await follow(url, request.known, dispatcher, signal), url, request);
  } catch (cause) {
    request.signal?.throwIfAborted();
    if (cause instanceof WordsError) throw cause;
    if (signal.aborted) {
      const seconds = request.timeout / 1000;
      throw new WordsError("timeout", coded("timeout", { host: url.host, seconds }));
    }
    const message = coded("unreachable", { host: url.host, cause: rootCause(cause) });
    throw new WordsError("unreachable", message, { cause });
  } finally {
    clearTimeout(timer);
    request.signal?.removeEventListener("abort", stop);
    await dispatcher?.destroy();
    stop();
  }
}

function webAddress(address: string, base?: URL): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  const login = String(Boolean(url?.username || url?.password));
  const fault = { address: sourceName(address).slice(0, 200), login };
  throw new WordsError(
    "bad-url",
    base ? coded("bad-redirect", { ...fault, host: base.host }) : coded("bad-url", fault),
  );
}

async function follow(
  start: URL,
  known: Validators | undefined,
  dispatcher: Dispatcher,
  signal: AbortSignal,
): Promise<Response> {
  const headers = {
    "user-agent": USER_AGENT,
    accept: "text/html",
    ...(known?.etag && { "if-none-match": known.etag }),
    ...(known?.lastModified && { "if-modified-since": known.lastModified }),
  };
  let url = start;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(url, { headers, dispatcher, signal, redirect: "manual" });
    const location = response.headers.get("location");
    if (!location || !REDIRECTS.includes(response.status)) return response;
    await response.body?.cancel();
    url = webAddress(location, url);
  }
  const message = coded("too-many-redirects", { host: start.host, most: MOST_REDIRECTS });
  throw new WordsError("too-many-redirects", message);
}

async function readPage(response: Response, url: URL, request: Request): Promise<Page> {
  const { status, headers } = response;
  if (status === 304 && request.known) return { unchanged: request.known };
  if (status !== 200) {
    const wait = retryAfter(headers.get("retry-after") ?? "");
    if (wait > 0) request.onRetryAfter(wait);
    const reply = { host: url.host, status, name: STATUS_CODES[status] ?? coded("unknown-status") };
    const minutes = Math.ceil(wait / 60_000);
    throw new WordsError(
      "http-status",
      wait > 0
        ? coded("http-status-with-wait", { ...reply, minutes })
        : coded("http-status", reply),
    );
  }
  const bytes = await collect(response.body ?? [], MAX_PAGE_BYTES).catch((cause: unknown) => {
    if (cause instanceof Error && cause.name === "AbortError") throw cause;
    throw new WordsError("page-cut-off", coded("page-cut-off"), { cause });
  });
  const megabytes = MAX_PAGE_BYTES / 1e6;
  if (!bytes) throw new WordsError("page-too-large", coded("page-too-large", { megabytes }));
  const etag = headers.get("etag") ?? undefined;
  const lastModified = headers.get("last-modified") ?? undefined;
  return { bytes, validators: { etag, lastModified } };
}

/** The header holds either seconds or a date. */
function retryAfter(header: string): number {
  return /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
}
