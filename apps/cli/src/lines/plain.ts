import { describeEnd, terminalText } from "@wordie/messages";
import { speakRace } from "@wordie/play";
import { HELP, pastDayOf, type Venue } from "../game/venue.ts";
import type { Palette } from "../output/palette.ts";
import { print, warn } from "../output/print.ts";
import { converse, type Dialogue, transcriptOf } from "./dialogue.ts";
import type { Input } from "./input.ts";
import { printInstructions } from "./welcome.ts";

function dialogueFor(venue: Venue, input: Input, palette: Palette): Dialogue {
  const transcript = transcriptOf(venue.shown().rules);
  const aside = transcript.isScripted ? warn : print;
  return {
    begin() {
      const shown = venue.shown();
      const { view } = shown;
      const day = pastDayOf(shown);
      print(...transcript.introduction(view, shown), ...venue.table.state.notes);
      const { race } = venue.table.state;
      if (race) aside(race.line);
      if (day) aside(terminalText.pastDaily({ day }));
      if (input.isTerminal && !shown.finished) {
        if (transcript.isScripted) aside(terminalText.lines.keys());
        if (shown.offersClue) aside(terminalText.lines.clueKey());
        aside(terminalText.lines.help());
      }
      if (transcript.rows(view, palette).length > 0) print(...transcript.reply(view, palette));
    },
    async ask() {
      const { view, rules } = venue.shown();
      const lines = transcript.prompt(view);
      const prompt = lines.pop() ?? "";
      if (lines.length > 0) print(...lines);
      for (;;) {
        const line = await input.ask(prompt);
        if (line === HELP && input.isTerminal) await printInstructions(rules, palette, false);
        else if (line !== "") return line;
      }
    },
    tell(news) {
      const { view } = venue.shown();
      if (news.kind === "guessed") print(...transcript.reply(view, palette));
      const { race } = venue.table.state;
      if (news.kind === "guessed" && race && !race.finish)
        aside(speakRace(race, view.guesses.length));
      if (news.kind === "refused") print(transcript.refusal(view, news.released.message));
      if (news.kind === "hinted" || news.kind === "clued") print(news.line);
      if (news.kind === "hint-failed" || news.kind === "no-clue") warn(news.message);
    },
  };
}

/** Line by line, with no cursor movement, until the player has had enough. */
export async function playInLines(venue: Venue, input: Input, palette: Palette): Promise<void> {
  for (;;) {
    const game = await converse(venue, dialogueFor(venue, input, palette));
    print(...transcriptOf(game.rules).beforeEnd, describeEnd(venue.shown().view));
    const { askWhatNext } = await import("./ending.ts");
    if (!(await askWhatNext(game, venue, input, palette))) return;
  }
}
