import type { Bench, Strategy } from "@wordie/core/coach/workbench";
import { workbenchText } from "@wordie/messages";
import { spreadBars } from "@wordie/play/workbench";
import { Bars } from "../ui/bars.tsx";

export function Spread({ strategy, bench }: { strategy: Strategy; bench: Bench }) {
  const bars = spreadBars(strategy, bench).map((bar) => ({ ...bar, value: `${bar.count}` }));
  return bars.length > 0 && <Bars caption={workbenchText.spread()} bars={bars} />;
}
