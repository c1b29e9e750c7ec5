import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Settings } from "./settings.ts";

/** Whom a request counts against. One home or school has a whole IPv6 /64 to choose from. */
export function clientAddress(request: IncomingMessage, { trustsProxy }: Settings): string {
  const text = proxyAddress(request, trustsProxy) ?? "";
  if (!ipaddr.isValid(text)) return "unknown";
  const address = ipaddr.process(text);
  return address.toByteArray().slice(0, 8).join(".");
}

/** So many uses by each key in each span of time. Every process counts for itself. */
export class RateLimit {
  readonly #uses: number;
  readonly #limiter: RateLimiterMemory;

  constructor({ uses, seconds }: { uses: number; seconds: number }) {
    this.#uses = uses;
    this.#limiter = new RateLimiterMemory({ points: uses, duration: seconds });
  }

  /** Counts a use. Gives 0 if it is allowed, and otherwise the seconds to wait. */
  async take(key: string, uses = 1): Promise<number> {
    const { consumedPoints, msBeforeNext } = await this.#limiter.penalty(key, uses);
    return consumedPoints > this.#uses ? inSeconds(msBeforeNext) : 0;
  }

  /** What `take` would give, without counting a use. */
  async wait(key: string): Promise<number> {
    const used = await this.#limiter.get(key);
    return used && used.consumedPoints >= this.#uses ? inSeconds(used.msBeforeNext) : 0;
  }
}

const inSeconds = (milliseconds: number) => Math.max(1, Math.ceil(milliseconds / 1000));
