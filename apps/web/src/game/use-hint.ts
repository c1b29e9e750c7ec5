import type { Game, View } from "@wordie/core";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { announce } from "../ui/announcer.tsx";

interface Heard {
  /** The position that was asked about. */
  position: string;
  lineFor(step: number): string;
  thinking: boolean;
}

const UNAVAILABLE = "The coach did not load. Check your connection, then reload the page.";

/** The coach's sentences, one for each step asked for since the last guess. */
export function useHint(game: Game | undefined, view: View) {
  const [guesses, steps] = [view.guesses.length, view.hintStep];
  const position = game && steps > 0 ? `${game.id} ${guesses}` : undefined;
  const [heard, setHeard] = useState<Heard>();
  const currentGame = useEffectEvent(() => game as Game);

  useEffect(() => {
    if (!position) return;
    const fail = (message: string) =>
      setHeard({ position, lineFor: () => message, thinking: false });
    const cancelling = import("./hint-lines.ts").then(
      ({ askForLines }) =>
        askForLines(
          currentGame(),
          (lineFor, thinking) => setHeard({ position, lineFor, thinking }),
          fail,
        ),
      () => fail(UNAVAILABLE),
    );
    return () => void cancelling.then((cancel) => cancel?.());
  }, [position]);

  // Not before the first guess, which must not wait for it; but in time for the first hint.
  const warm = view.status === "playing" && guesses > 0;
  useEffect(() => {
    if (!warm) return;
    const timer = setTimeout(() => {
      import("./hint-lines.ts").then((coach) => coach.prepareCoach(currentGame())).catch(() => {});
    }, 300);
    return () => clearTimeout(timer);
  }, [warm]);

  const answer = heard?.position === position ? heard : undefined;
  const lines = answer ? Array.from({ length: steps }, (_, i) => answer.lineFor(i + 1)) : [];
  // Each step is said at once, and again if the search ends on something better.
  const latest = lines.at(-1);
  const said = useRef({ step: "", line: "" });
  useEffect(() => {
    const step = `${position} ${steps}`;
    const better = answer?.thinking === false && latest !== said.current.line;
    if (!latest || (step === said.current.step && !better)) return;
    said.current = { step, line: latest };
    announce(latest);
  });
  return { lines: [...new Set(lines)], thinking: !!position && (answer?.thinking ?? true) };
}
