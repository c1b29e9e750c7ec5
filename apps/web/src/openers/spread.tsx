import type { SearchSpace, Strategy } from "@wordie/core/coach";
import { openersText } from "@wordie/messages";
import { spreadBars } from "@wordie/play/openers";
import { Bars } from "../ui/bars.tsx";

export function Spread({ strategy, space }: { strategy: Strategy; space: SearchSpace }) {
  const bars = spreadBars(strategy, space).map((bar) => ({ ...bar, value: `${bar.count}` }));
  return bars.length > 0 && <Bars caption={openersText.spread()} bars={bars} />;
}
