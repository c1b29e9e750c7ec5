import { STATUS_CODES } from "node:http";
import { type Dispatcher, fetch, type Response } from "undici";
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import type { Environment } from "../system/environment.ts";
import { rootCause } from "../system/error-causes.ts";
import { collect } from "../system/read-bytes.ts";
import { LONGEST_WAIT, sourceName } from "./back-off.ts";
import type { Validators } from "./cache.ts";
import { dispatcherFor } from "./proxy.ts";

const USER_AGENT = "Wordie (a word game; reads past answers once a day)";
const TIMEOUT = 15_000;
const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Fetching {
  readonly env: Environment;
  readonly signal: AbortSignal | undefined;
  readonly timeout: number | undefined;
  /** Told how many milliseconds a refusing server asked us to stay away. */
  readonly onRetryAfter: (wait: number) => void;
}

interface Request extends Fetching {
  readonly accept: string;
  /** The most bytes that the reply may unpack to. */
  readonly limit: number;
  readonly known?: Validators | undefined;
}

interface Downloaded extends Validators {
  /** Nothing, if the server says that it is still the `known` one. */
  readonly bytes: Uint8Array | undefined;
}

/** Fetches an address, unless it is unchanged. No socket outlives the call. */
export async function download(address: string, request: Request): Promise<Downloaded> {
  const { timeout = TIMEOUT } = request;
  const url = webAddress(address);
  const finished = new AbortController();
  const { signal } = finished;
  const stop = () => finished.abort();
  const timer = setTimeout(stop, timeout);
  request.signal?.addEventListener("abort", stop);
  let dispatcher: Dispatcher | undefined;
  try {
    request.signal?.throwIfAborted();
    dispatcher = dispatcherFor(request.env, signal);
    return await readReply(await follow(url, request, dispatcher, signal), url, request);
  } catch (cause) {
    request.signal?.throwIfAborted();
    if (cause instanceof WordsError) throw cause;
    if (signal.aborted) {
      const seconds = timeout / 1000;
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
  { accept, known }: Request,
  dispatcher: Dispatcher,
  signal: AbortSignal,
): Promise<Response> {
  const headers = {
    "user-agent": USER_AGENT,
    accept,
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

async function readReply(response: Response, url: URL, request: Request): Promise<Downloaded> {
  const { status, headers } = response;
  const { known, limit } = request;
  if (status === 304 && known) {
    return { bytes: undefined, etag: known.etag, lastModified: known.lastModified };
  }
  if (status !== 200) {
    const wait = Math.min(retryAfter(headers.get("retry-after") ?? ""), LONGEST_WAIT);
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
  const bytes = await collect(response.body ?? [], limit).catch((cause: unknown) => {
    if (cause instanceof Error && cause.name === "AbortError") throw cause;
    throw new WordsError("page-cut-off", coded("page-cut-off"), { cause });
  });
  const megabytes = limit / 1e6;
  if (!bytes) throw new WordsError("page-too-large", coded("page-too-large", { megabytes }));
  const etag = headers.get("etag") ?? undefined;
  const lastModified = headers.get("last-modified") ?? undefined;
  return { bytes, etag, lastModified };
}

/** The header holds either seconds or a date. */
function retryAfter(header: string): number {
  return /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
}
