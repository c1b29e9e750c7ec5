import type { GameName } from "@wordie/core";
import { addressOfCode } from "@wordie/play/game";

/** The game at the site's root. */
export const HOME: GameName = "wordie";

/** The pages that the Coach page lists, in order. Each has a name and a purpose in site-coach.json. */
export const COACHING = ["review", "solve", "practice", "openers"] as const;

/** The pages that the Friends page leads to. */
export const WITH_FRIENDS = ["room", "group", "league", "scores"] as const;

export type Route =
  | GameName
  | (typeof COACHING | typeof WITH_FRIENDS)[number]
  | "coach"
  | "friends"
  | "stats"
  | "sync";

/** The address of a file at the site's root, under whatever sub-path the site was built for. */
export function pathTo(file: string): string {
  return `${process.env.BASE_PATH ?? ""}/${file}`;
}

/** For a plain `<a>`: Next's links would prefetch every other page before the first guess. */
export function hrefOf(route: Route, parameters: Record<string, string> = {}): string {
  const query = new URLSearchParams(parameters).toString();
  const rest = parameters.challenge ? addressOfCode(parameters.challenge) : query && `?${query}`;
  return pathTo(route === HOME ? "" : `${route}/`) + rest;
}

/** Hints are a part of the Coach page, so that a game brought there waits for no other to load. */
export function hintHref(): string {
  const language = new URLSearchParams(location.search).get("language");
  return `${hrefOf("coach", language ? { language } : {})}#hint`;
}

export const linkTo = (game: GameName, challenge: string) =>
  location.origin + hrefOf(game, { challenge });

export const sheetHrefOf = (codes: readonly string[]) =>
  `${hrefOf("scores")}#sheet=${codes.join()}`;
