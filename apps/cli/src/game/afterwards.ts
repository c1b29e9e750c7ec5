import { type Game, localDay, nextDailyAt, viewOf, writeChallenge } from "@wordie/core";
import { describeCountdown, TITLES } from "@wordie/core/wording";
import { define } from "@wordie/words";
import type { Palette } from "../output/palette.ts";
import type { Table } from "./table.ts";

/** "PERKY: lively", for each secret that has a definition. */
export async function definitionsOf({ secrets }: Game): Promise<string[]> {
  const meanings = await Promise.all(secrets.map(define));
  return meanings.flatMap((meaning, i) =>
    meaning ? `${secrets[i]?.toUpperCase()}: ${meaning}` : [],
  );
}

/** After a daily: the time to the next, or that today's is still to be played. */
export function nextDailyLine({ source, rules }: Game, table: Table): string | undefined {
  if (source.kind !== "daily") return undefined;
  const now = new Date();
  const today = localDay(now);
  const todays = source.day === today ? undefined : table.records.daily(rules.game, today);
  const title = TITLES[rules.game];
  return source.day === today || (todays && viewOf(todays).status !== "playing")
    ? `Next daily ${title} in ${describeCountdown(nextDailyAt(now).getTime() - now.getTime())}`
    : `Today's daily ${title} is ready to play.`;
}

/** The address that plays a code, if `WORDIE_SITE_URL` says where the site is. */
export function linkTo(code: string): string | undefined {
  const site = process.env.WORDIE_SITE_URL?.trim() ?? "";
  if (!/^https?:/i.test(site) || !URL.canParse(site)) return undefined;
  const link = new URL(site);
  if (!link.pathname.endsWith("/")) link.pathname += "/";
  link.search = `?challenge=${code}`;
  link.hash = "";
  return link.href;
}

/** What to send a friend so that they play the same game: a link, or else a command. */
export function invitationTo({ rules, secrets, source }: Game): string {
  const clue = source.kind === "challenge" ? source.clue : undefined;
  const code = writeChallenge({ rules, secrets, clue });
  return linkTo(code) ?? `wordie --challenge ${code}`;
}

/** Gives the review as lines for any width. */
export async function reviewOf(game: Game, table: Table, signal?: AbortSignal) {
  const [{ askReview }, { reviewLines }, { listsForGame }] = await Promise.all([
    import("../coach/index.ts"),
    import("../printouts/review.ts"),
    import("@wordie/core/coach"),
  ]);
  const review = await askReview(game, await listsForGame(game, table.shelf), { signal });
  return (palette: Palette, width: number) => reviewLines(review, palette, width);
}

/** Gives this game's statistics as lines for any width. */
export async function statisticsOf({ rules }: Game, table: Table) {
  const { statisticsLines } = await import("../printouts/statistics.ts");
  const { summaries } = table.records.catalog();
  return (palette: Palette, width: number) =>
    statisticsLines(summaries, rules.game, localDay(new Date()), palette, width);
}
