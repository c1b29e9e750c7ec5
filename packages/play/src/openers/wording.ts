import type { Choice, SearchSpace, Strategy, Trap } from "@wordie/core/coach";
import { decimal, listed, percent, openersText as text } from "@wordie/messages";
import type { Ranking } from "./ranking.ts";
import type { OpenerStanding } from "./standing.ts";
import { outlookIn } from "./valuing.ts";

/** Good openers differ in the third place. */
const PLACES = 4;

export const nameOfOpening = ({ guess }: { guess: string }) =>
  guess.toUpperCase().replaceAll(",", ", ");

export function averageOf(choice: Choice, space: SearchSpace): string {
  const { expected } = outlookIn(choice, space);
  return expected === null ? text.noWins() : decimal(expected, PLACES);
}

export function describeSearchSpace({ candidates }: SearchSpace): string {
  return text.among({ count: candidates.words.length, weighed: candidates.weights !== undefined });
}

/** The column of losses is there only if any leader has some. */
export function rankingTable(leaders: readonly Choice[], space: SearchSpace) {
  const lostBy = ({ wins }: Choice) => space.candidates.words.length - wins;
  const ifLosses = (cell: string) => (leaders.some(lostBy) ? [cell] : []);
  const { place, opener, average, lost, figure } = text.heads;
  return {
    heads: [place(), opener(), average(), ...ifLosses(lost()), figure()],
    rows: leaders.map((each, i) => [
      `${i + 1}`,
      nameOfOpening(each),
      averageOf(each, space),
      ...ifLosses(`${lostBy(each)}`),
      text.figure(each),
    ]),
  };
}

/** Places the coach's own opener among the leaders, so that a player does not meet two "best" words. */
export function describeAdvised(
  guess: string,
  leaders: readonly Choice[],
  space: SearchSpace,
): string {
  const name = nameOfOpening({ guess });
  const [best, own] = [leaders[0], leaders.find((leader) => leader.guess === guess)];
  if (own && own === best) return text.advised.best({ name });
  if (!best || !own?.proven || own.wins !== best.wins) return text.advised.other({ name });
  const behind = (outlookIn(own, space).expected ?? 0) - (outlookIn(best, space).expected ?? 0);
  return text.advised.behind({ name, guesses: decimal(behind, PLACES) });
}

function describeTimeLeft(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 55) return text.left.seconds({ count: 5 * Math.max(1, Math.round(seconds / 5)) });
  if (seconds < 5400) return text.left.minutes({ count: Math.round(seconds / 60) });
  return text.left.hours({ count: Math.round(seconds / 3600) });
}

/** What a ranking that is under way is doing. */
export function describeWork(ranking: Ranking | undefined): string {
  const proof = ranking?.proof;
  if (!proof) return text.valuing();
  const { done, all, millisecondsLeft } = proof;
  if (millisecondsLeft === undefined) return text.checked({ done, all });
  return text.checkedWithTime({ done, all, left: describeTimeLeft(millisecondsLeft) });
}

export function describeStrategy(strategy: Strategy, space: SearchSpace): string {
  const { wins, worst, proven } = strategy;
  if (wins === 0) return text.winsNothing();
  const lost = space.candidates.words.length - wins;
  const exact = space.familiar ? "familiar" : "possible";
  const proof = proven ? exact : "found";
  return text.takes({ average: averageOf(strategy, space), worst, lost, proof });
}

export function describeStanding({ best, behind, place }: OpenerStanding): string[] {
  const name = nameOfOpening(best);
  const guesses = decimal(behind.guesses, PLACES);
  const lines = place
    ? [(place.estimated ? text.roughPlace : text.place)({ place: place.number })]
    : [];
  if (place?.number === 1) return lines;
  const costs = [
    ...(behind.guesses > 0 ? [text.costs({ name, guesses })] : []),
    ...(behind.chance > 0 ? [text.winsLess({ name, share: percent(behind.chance) })] : []),
  ];
  return [...lines, ...(costs.length > 0 ? costs : [text.level({ name })])];
}

export function describeTrap({ left, lost, expected, hardest }: Trap): string {
  const words = listed(hardest.map((word) => word.toUpperCase()));
  if (lost > 0 || expected === null) return text.trap.loses({ left, lost, words });
  return text.trap.slow({ left, average: decimal(expected), words });
}

/** A bar for each number of guesses, and one for the words that are lost. */
export function spreadBars({ spread, worst, wins }: Strategy, { candidates }: SearchSpace) {
  const lost = candidates.words.length - wins;
  const counts = Array.from({ length: worst }, (_, i): [string, number] => [
    `${i + 1}`,
    spread[i + 1] ?? 0,
  ]);
  if (lost > 0) counts.push([text.lostBar(), lost]);
  const most = Math.max(...counts.map(([, count]) => count));
  return counts.map(([name, count]) => ({ name, count, share: count / most }));
}
