import { resolve } from "node:path";
import envPaths from "env-paths";

export type Environment = Readonly<Record<string, string | undefined>>;

const ANSWERS_URL = "https://www.rockpapershotgun.com/wordle-past-answers";
const DATED_URL = "https://www.nytimes.com/svc/wordle/v2/{date}.json";

/** Where Wordie keeps things: all in `WORDIE_HOME` if it is set, else the platform's folders. */
export function folders(env: Environment = process.env): {
  cache: string;
  data: string;
  config: string;
} {
  const home = env.WORDIE_HOME && resolve(env.WORDIE_HOME);
  if (home) return { cache: home, data: home, config: home };
  const { cache, data, config } = envPaths("wordie", { suffix: "" });
  return { cache, data, config };
}

export function answersUrl(env: Environment): string {
  return env.WORDIE_ANSWERS_URL?.trim() || ANSWERS_URL;
}

/** Whoever names another page has chosen where requests go, so the usual dated source is not asked. */
export function datedUrl(env: Environment, from?: string): string | undefined {
  const isUsualPage = from === undefined && !env.WORDIE_ANSWERS_URL?.trim();
  return env.WORDIE_DATED_URL?.trim() || (isUsualPage ? DATED_URL : undefined);
}

export function isOffline(env: Environment): boolean {
  return !/^(?:0|false|no|off|)$/i.test(env.WORDIE_OFFLINE?.trim() ?? "");
}
