import type { SearchSpace, Strategy } from "@wordie/core/coach";
import { spreadBars } from "@wordie/play/openers";
import { t } from "../../platform/translator.ts";
import { Bars } from "../../ui/bars.tsx";

export function Spread({ strategy, space }: { strategy: Strategy; space: SearchSpace }) {
  const bars = spreadBars(t, strategy, space).map((bar) => ({ ...bar, value: `${bar.count}` }));
  return bars.length > 0 && <Bars caption={t.openers.spread()} bars={bars} />;
}
