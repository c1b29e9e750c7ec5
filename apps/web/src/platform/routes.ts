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

/** Exactly this address: one to share, to keep in the history, or to compare. */
export function addressOf(route: Route, parameters: Record<string, string> = {}): string {
  const query = new URLSearchParams(parameters).toString();
  const rest = parameters.challenge ? addressOfCode(parameters.challenge) : query && `?${query}`;
  return pathTo(route === HOME ? "" : `${route}/`) + rest;
}

let carried: { language: string } | undefined;

/** Has every link keep a language that the address names, and that the preferences would not give. */
export function carryLanguage(language: string): void {
  carried = { language };
}

/** For a plain `<a>`: Next's links would prefetch every other page before the first guess. */
export function hrefOf(route: Route, parameters: Record<string, string> = {}): string {
  return addressOf(route, { ...parameters, ...carried });
}

/** Hints are a part of the Coach page, so that a game brought there waits for no other to load. */
export const hintHref = () => `${hrefOf("coach")}#hint`;

export const linkTo = (game: GameName, challenge: string) =>
  location.origin + addressOf(game, { challenge });

export const sheetHrefOf = (codes: readonly string[]) =>
  `${addressOf("scores")}#sheet=${codes.join()}`;
