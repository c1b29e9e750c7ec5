import {
  describeFitting,
  describeOrigin,
  describePosition,
  describeTally,
  speakKnowledge,
} from "@wordie/messages";
import type { Drill, Judged, PracticeTally } from "@wordie/play/practice";
import { t } from "../../platform/translator.ts";
import type { Input } from "../../ui/input.ts";
import { paragraph, reportWidth } from "../../ui/layout.ts";
import type { Palette } from "../../ui/palette.ts";
import { print, printJson, warn } from "../../ui/print.ts";
import { GIVE_UP, HINT } from "../game/session.ts";
import { splitLines } from "../solve/splits.ts";

/** A drill's place in its round. One that is tried on its own has none. */
type Place = { number: number; size: number } | undefined;

/** How a round is told: to a person, or to a program. */
export interface Tutor {
  pose(drill: Drill, place: Place): void;
  ask(): Promise<string | undefined>;
  name(words: Drill["words"]): void;
  refuse(guess: string, refusal: { reason: string; message: string }): void;
  judge(judged: Judged): void;
  end(tally: PracticeTally): void;
}

export function plainTutor(input: Input, palette: Palette): Tutor {
  const width = reportWidth();
  const say = (line: string) => paragraph(line, width);
  let hasKeys = false;
  return {
    pose(drill, place) {
      if (!hasKeys) print(...say(t.terminalPractice.keys()).map(palette.dim), "");
      hasKeys = true;
      print(
        palette.bold(place ? t.practice.number(place) : t.practice.again()),
        ...say(describeOrigin(t, drill.origin)),
        ...(drill.view.boards[0]?.rows.map(palette.row) ?? []),
        ...say(speakKnowledge(t, { ...drill.view, turnsLeft: null })).map(palette.dim),
        ...say(describePosition(t, drill)),
      );
    },
    ask: () => input.ask(t.terminalPractice.prompt()),
    name: (words) => print(...say(describeFitting(t, words))),
    refuse: (_guess, { message }) => print(...say(`${message}.`)),
    judge({ passed, turn, why, returnsIn }) {
      const verdict = { passed, guess: turn.guess.toUpperCase(), grade: turn.grade };
      print(
        ...say(t.practice.verdict(verdict)).map(palette.bold),
        ...say(why),
        ...splitLines(turn, palette, width),
        ...say(t.practice.returns({ days: returnsIn ?? 0 })).map(palette.dim),
        "",
      );
    },
    end: (tally) => print(...say(describeTally(t, tally)), ...say(t.terminalPractice.more())),
  };
}

/** One guess per line in, one object per line out. */
export function jsonTutor(input: Input): Tutor {
  return {
    pose({ origin, from, view, fits }, place) {
      const { rule, length, hard, strict, language } = view.rules;
      printJson({
        event: "drill",
        number: place?.number ?? 1,
        of: place?.size ?? 1,
        origin: origin.kind,
        theme: origin.kind === "theme" ? origin.theme : null,
        from,
        ...{ rule, length, hard, strict, language: language?.code ?? "en" },
        rows: view.boards[0]?.rows,
        turnsLeft: view.turnsLeft,
        candidates: fits,
      });
    },
    ask: input.line,
    name: (words) => printJson({ event: "words", words }),
    refuse: (guess, { reason, message }) => printJson({ event: "refused", guess, reason, message }),
    judge({ passed, turn: { guess, grade, advice }, why, due }) {
      printJson({ event: "verdict", guess, passed, grade, advice, why, due });
    },
    end: (tally) => printJson({ event: "end", ...tally }),
  };
}

/** Asks until the drill is answered or skipped. False if the input has ended. */
export async function playDrill(drill: Drill, place: Place, tutor: Tutor): Promise<boolean> {
  tutor.pose(drill, place);
  for (;;) {
    const line = await tutor.ask();
    if (line === undefined || line === GIVE_UP) return line === GIVE_UP;
    if (line === HINT) tutor.name(drill.words);
    if (line === HINT || line === "") continue;
    const answer = await drill.answer(line);
    if (answer.kind === "refused") tutor.refuse(line, answer);
    else {
      tutor.judge(answer);
      if (answer.unsaved) warn(t.practice.unsaved({ why: answer.unsaved }));
      return true;
    }
  }
}
