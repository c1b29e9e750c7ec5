import {
  describeAdvice,
  describeEnd,
  describeNote,
  describeRace,
  describeSearchFailure,
  speakRace,
} from "@wordie/messages";
import { t } from "../../../platform/translator.ts";
import type { Input } from "../../../ui/input.ts";
import type { Palette } from "../../../ui/palette.ts";
import { print, warn } from "../../../ui/print.ts";
import { HELP, pastDayOf, type Session } from "../session.ts";
import { converse, type Dialogue, refusalLine, transcriptOf } from "./dialogue.ts";
import { printInstructions } from "./welcome.ts";

function dialogueFor(session: Session, input: Input, palette: Palette): Dialogue {
  const transcript = transcriptOf(session.game().rules);
  const aside = transcript.isScripted ? warn : print;
  return {
    begin() {
      const shown = session.game();
      const { view } = shown;
      const day = pastDayOf(shown);
      print(
        ...transcript.introduction(view, shown),
        ...session.controller.state.notes.map((note) => describeNote(t, note)),
      );
      const { race } = session.controller.state;
      if (race) aside(describeRace(t, race));
      if (day) aside(t.terminal.pastDaily({ day }));
      if (input.isTerminal && !shown.finished) {
        if (transcript.isScripted) aside(t.terminal.lines.keys());
        if (shown.offersClue) aside(t.terminal.lines.clueKey());
        aside(t.terminal.lines.help());
      }
      if (transcript.rows(view, palette).length > 0) print(...transcript.reply(view, palette));
    },
    async ask() {
      const { view, rules } = session.game();
      const lines = transcript.prompt(view);
      const prompt = lines.pop() ?? "";
      if (lines.length > 0) print(...lines);
      for (;;) {
        const line = await input.ask(prompt);
        if (line === HELP && input.isTerminal) await printInstructions(rules, palette, false);
        else if (line !== "") return line;
      }
    },
    tell(event) {
      const { view } = session.game();
      if (event.kind === "guessed") print(...transcript.reply(view, palette));
      const { race } = session.controller.state;
      if (event.kind === "guessed" && race && !race.finish)
        aside(speakRace(t, race, view.guesses.length));
      if (event.kind === "refused") {
        const line = refusalLine(event.refusal);
        if (event.refusal.kind === "guess") print(transcript.refusal(view, line));
        else warn(line);
      }
      if (event.kind === "hinted") print(describeAdvice(t, event.advice, event.step));
      if (event.kind === "clued") print(describeNote(t, { kind: "clue", clue: event.clue }));
      if (event.kind === "hint-failed") warn(describeSearchFailure(t, event.failure));
    },
  };
}

/** Line by line, with no cursor movement, until the player has had enough. */
export async function playInLines(session: Session, input: Input, palette: Palette): Promise<void> {
  for (;;) {
    const game = await converse(session, dialogueFor(session, input, palette));
    print(...transcriptOf(game.rules).beforeEnd, describeEnd(t, session.game().view));
    const { askWhatNext } = await import("./ending.ts");
    if (!(await askWhatNext(game, session, input, palette))) return;
  }
}
