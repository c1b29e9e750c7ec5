import type { GameName } from "@wordie/core";

export const TOOLS = [
  { route: "solve", name: "Solve", purpose: "Get the best next guess for a puzzle elsewhere" },
  { route: "review", name: "Review", purpose: "See how well you played, guess by guess" },
  { route: "stats", name: "Statistics", purpose: "Streaks, history, export and import" },
] as const;

export type Route = GameName | (typeof TOOLS)[number]["route"];

/** The address of a file at the site's root, under whatever sub-path the site was built for. */
export function pathTo(file: string): string {
  return `${process.env.BASE_PATH ?? ""}/${file}`;
}

/** For a plain `<a>`: Next's links would prefetch every other page before the first guess. */
export function hrefOf(route: Route, parameters: Record<string, string> = {}): string {
  const query = new URLSearchParams(parameters).toString();
  return pathTo(route === "wordie" ? "" : `${route}/`) + (query && `?${query}`);
}
