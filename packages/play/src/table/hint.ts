import type { Game } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import { tableText } from "@wordie/messages";
import type { Room } from "./room.ts";

/** What the coach has said of the position on the table. */
export interface Hint {
  /** A sentence for each step that has been asked for, without repeats. */
  lines: string[];
  advice?: Advice;
  /** Whether a better answer may follow. */
  thinking: boolean;
  /** Whether asking again gives more. */
  more: boolean;
  /** Why there is no hint. It is then not counted as used. */
  failure?: string;
}

/** A screen that can redraw gets an answer at once, and then the final one. A line gets only that. */
export type HintStyle = "live" | "once";

const loadAdvising = () => import("../coach/advising.ts");

/** One search, which serves every step of a turn's hint so that the steps agree with each other. */
export class Consultation {
  /** Whether there is an answer to show. It never rejects. */
  readonly answered: Promise<boolean>;
  /** The steps that were asked for while there was no answer yet. */
  owed = 0;
  #heard: Pick<Hint, "advice" | "thinking" | "failure"> = { thinking: true };
  #describe: ((advice: Advice, step: number) => string) | undefined;
  #cancel = () => {};
  #ended = false;
  #settle: (answered: boolean) => void = () => {};

  constructor(game: Game, room: Room, style: HintStyle, onChange: () => void) {
    this.answered = new Promise((resolve) => {
      this.#settle = resolve;
    });
    const onFailure = (failure: string) => {
      this.#heard = { thinking: false, failure };
      onChange();
      this.#settle(false);
    };
    loadAdvising().then(
      ({ askForAdvice, describeAdvice }) => {
        if (this.#ended) return;
        this.#describe = describeAdvice;
        this.#cancel = askForAdvice(game, room, {
          onFailure,
          onUpdate: ({ answer, thinking }) => {
            if (thinking && style === "once") return;
            this.#heard = { advice: answer, thinking };
            onChange();
            this.#settle(true);
          },
        });
      },
      () => onFailure(tableText.coachNotLoaded()),
    );
  }

  get failed(): boolean {
    return this.#heard.failure !== undefined;
  }

  lineFor(step: number): string | undefined {
    const { advice } = this.#heard;
    return advice && this.#describe?.(advice, step);
  }

  hintAfter(steps: number, most: number): Hint {
    const lines = Array.from({ length: steps }, (_, i) => this.lineFor(i + 1) ?? []).flat();
    return { ...this.#heard, lines: [...new Set(lines)], more: steps < most };
  }

  end(): void {
    this.#ended = true;
    this.#cancel();
    this.#settle(false);
  }
}

/** Loads the coach and runs it once, unheard, so that a first hint comes as quickly as a later one. */
export function warmUp(game: Game, room: Room): void {
  const onFailure = () => {};
  loadAdvising().then(({ askForAdvice, describeAdvice }) => {
    // A sentence is slow the first time too.
    const onUpdate = ({ answer }: { answer: Advice }) => void describeAdvice(answer, 1);
    askForAdvice(game, room, { onUpdate, onFailure }, { first: 0 });
  }, onFailure);
}
