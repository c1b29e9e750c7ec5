import type { Choice, SearchSpace, Strategy, Trap } from "@wordie/core/coach";
import { decimal, listed, openersText, percent, type Translator } from "@wordie/messages";
import { outlookIn } from "./evaluate-opener.ts";
import type { OpenerComparison, Ranking } from "./ranking.ts";

/** Good openers differ in the third place. */
const PLACES = 4;

/** Finer than `percent`, so that a chart adds up to the average beside it and small risks differ. */
function finePercent(t: Translator, share: number): string {
  const value = 100 * share;
  return t.records.percent({ value: Number(value < 1 ? value.toPrecision(1) : value.toFixed(1)) });
}

/** What a choice loses: so many words, or under odds, such a share of games. */
function lossOf(t: Translator, { wins, likely }: Choice, { candidates }: SearchSpace) {
  const count = candidates.words.length - wins;
  const amount = likely ? 1 - likely.chance : count;
  return { count, amount, text: likely ? finePercent(t, amount) : `${count}` };
}

export const nameOfOpening = ({ guess }: { guess: string }) =>
  guess.toUpperCase().replaceAll(",", ", ");

export function averageOf(t: Translator, choice: Choice, space: SearchSpace): string {
  const { expected } = outlookIn(choice, space);
  return expected === null ? openersText(t).noWins() : decimal(t, expected, PLACES);
}

export function describeSearchSpace(t: Translator, { candidates }: SearchSpace): string {
  return openersText(t).among({
    count: candidates.words.length,
    weighed: candidates.weights !== undefined,
  });
}

/** The column of losses is there only if any leader has some. */
export function rankingTable(t: Translator, leaders: readonly Choice[], space: SearchSpace) {
  const loses = leaders.some((each) => lossOf(t, each, space).count > 0);
  const ifLosses = (cell: string) => (loses ? [cell] : []);
  const { place, opener, average, lost, figure } = openersText(t).heads;
  return {
    heads: [place(), opener(), average(), ...ifLosses(lost()), figure()],
    rows: leaders.map((each, i) => [
      `${i + 1}`,
      nameOfOpening(each),
      averageOf(t, each, space),
      ...ifLosses(lossOf(t, each, space).text),
      openersText(t).figure(each),
    ]),
  };
}

/** Places the coach's own opener among the leaders, so that a player does not meet two "best" words. */
export function describeAdvised(
  t: Translator,
  guess: string,
  leaders: readonly Choice[],
  space: SearchSpace,
): string {
  const name = nameOfOpening({ guess });
  const [best, own] = [leaders[0], leaders.find((leader) => leader.guess === guess)];
  if (own && own === best) return openersText(t).advised.best({ name });
  if (!best || !own?.proven || own.wins !== best.wins)
    return openersText(t).advised.other({ name });
  const behind = (outlookIn(own, space).expected ?? 0) - (outlookIn(best, space).expected ?? 0);
  return openersText(t).advised.behind({ name, guesses: decimal(t, behind, PLACES) });
}

function describeTimeLeft(t: Translator, milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 55)
    return openersText(t).left.seconds({ count: 5 * Math.max(1, Math.round(seconds / 5)) });
  if (seconds < 5400) return openersText(t).left.minutes({ count: Math.round(seconds / 60) });
  return openersText(t).left.hours({ count: Math.round(seconds / 3600) });
}

/** What a ranking that is under way is doing. */
export function describeWork(t: Translator, ranking: Ranking | undefined): string {
  const proof = ranking?.proof;
  if (!proof) return openersText(t).valuing();
  const { done, all, millisecondsLeft } = proof;
  if (millisecondsLeft === undefined) return openersText(t).checked({ done, all });
  return openersText(t).checkedWithTime({ done, all, left: describeTimeLeft(t, millisecondsLeft) });
}

export function describeStrategy(t: Translator, strategy: Strategy, space: SearchSpace): string {
  const { wins, worst, proven } = strategy;
  if (wins === 0) return openersText(t).winsNothing();
  const lost = space.candidates.words.length - wins;
  const exact = space.familiar ? "familiar" : "possible";
  const proof = proven ? exact : "found";
  return openersText(t).takes({ average: averageOf(t, strategy, space), worst, lost, proof });
}

export function describeComparison(
  t: Translator,
  { best, behind, place }: OpenerComparison,
): string[] {
  const name = nameOfOpening(best);
  const guesses = decimal(t, behind.guesses, PLACES);
  const lines = place
    ? [
        (place.estimated ? openersText(t).roughPlace : openersText(t).place)({
          place: place.number,
        }),
      ]
    : [];
  if (place?.number === 1) return lines;
  const costs = [
    ...(behind.guesses > 0 ? [openersText(t).costs({ name, guesses })] : []),
    ...(behind.chance > 0
      ? [openersText(t).winsLess({ name, share: percent(t, behind.chance) })]
      : []),
  ];
  return [...lines, ...(costs.length > 0 ? costs : [openersText(t).level({ name })])];
}

export function describeTrap(t: Translator, trap: Trap): string {
  const { left, lost, hardest } = trap;
  const { expected } = trap.likely ?? trap;
  const words = listed(
    t,
    hardest.map((word) => word.toUpperCase()),
  );
  if (lost > 0 || expected === null) return openersText(t).trap.loses({ left, lost, words });
  return openersText(t).trap.slow({ left, average: decimal(t, expected), words });
}

/** A bar for each number of guesses, and one for losses, on the same footing as the average. */
export function spreadChart(t: Translator, strategy: Strategy, space: SearchSpace) {
  const { spread, likelySpread, worst } = strategy;
  const amounts = Array.from({ length: worst }, (_, i) => {
    const amount = (likelySpread ?? spread)[i + 1] ?? 0;
    return { name: `${i + 1}`, amount, text: likelySpread ? finePercent(t, amount) : `${amount}` };
  });
  const loss = lossOf(t, strategy, space);
  if (loss.count > 0) amounts.push({ name: openersText(t).lostBar(), ...loss });
  const most = Math.max(...amounts.map(({ amount }) => amount));
  return {
    caption: likelySpread ? openersText(t).likelySpread() : openersText(t).spread(),
    bars: amounts.map(({ name, amount, text }) => ({ name, value: text, share: amount / most })),
  };
}
