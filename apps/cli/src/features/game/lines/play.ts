import type { Game } from "@wordie/core";
import { scriptedRefusal } from "@wordie/core/rules";
import {
  describeAdvice,
  describeEnd,
  describeNote,
  describeRace,
  describeRefusal,
  describeSearchFailure,
  type MoveRefusal,
  speakRace,
} from "@wordie/messages";
import type { GameEvent, GameRequest } from "@wordie/play/game";
import { warn } from "../../../platform/errors.ts";
import {
  CLUE,
  describeMovedOn,
  GIVE_UP,
  HELP,
  HINT,
  inputEnded,
  pastDayOf,
  type Session,
} from "../../../platform/session.ts";
import { t } from "../../../platform/translator.ts";
import type { Input } from "../../../ui/input.ts";
import type { Palette } from "../../../ui/palette.ts";
import { print, write } from "../../../ui/print.ts";
import { transcriptOf } from "./transcripts.ts";
import { printInstructions } from "./welcome.ts";

/** A refusal as line-by-line play has it, in text or JSON. */
export function refusalLine(refusal: MoveRefusal): string {
  return refusal.kind === "guess"
    ? t.say(scriptedRefusal(refusal.coded))
    : describeRefusal(t, refusal);
}

interface Dialogue {
  /** Shows a game as it stands: new, resumed, finished, or moved on in another terminal. */
  begin(): void;
  /** The player's next line; nothing if the input has ended. */
  ask(): Promise<string | undefined>;
  tell(event: GameEvent): void;
}

/** Plays the game in play to its end, a line for each move. */
export async function playToEnd(session: Session, { begin, ask, tell }: Dialogue): Promise<Game> {
  const { controller } = session;
  for (const notice of session.takeNotices()) warn(notice);
  await controller.rivalReady();
  begin();
  const stop = controller.subscribe((event) => {
    if (event?.kind === "unsaved") warn(t.terminal.unsaved({ why: t.say(event.why) }));
    else if (event?.kind === "moved-on") {
      // With no move dropped, the news comes unasked, while a prompt still has its line.
      if (!event.dropped) print("");
      warn(describeMovedOn(event));
      begin();
    } else if (event) tell(event);
  });
  for (;;) {
    const { finished } = session.game();
    if (finished) {
      stop();
      return finished;
    }
    const line = await ask();
    if (line === undefined) throw inputEnded(session.canResume());
    if (line === CLUE && session.game().offersClue) await controller.clue();
    else
      await (line === HINT
        ? controller.hint()
        : line === GIVE_UP
          ? controller.giveUp()
          : controller.guess(line));
  }
}

function dialogueFor(session: Session, input: Input, palette: Palette): Dialogue {
  const transcript = transcriptOf(session.game().rules);
  const aside = transcript.isScripted ? warn : print;
  let isAsking = false;
  function introducePrompt(): string {
    const lines = transcript.prompt(session.game().view);
    const prompt = lines.pop() ?? "";
    if (lines.length > 0) print(...lines);
    return prompt;
  }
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
      // Another device's moves came while a line was awaited.
      if (isAsking && !shown.finished) write(introducePrompt());
    },
    async ask() {
      const [{ rules }, prompt] = [session.game(), introducePrompt()];
      for (;;) {
        isAsking = true;
        const line = await input.ask(prompt);
        isAsking = false;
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

/** It brings reviews, statistics and QR codes. */
const loadEnding = () => import("./ending.ts");

/** Line by line, with no cursor movement, until the player has had enough. */
export async function playInLines(
  session: Session,
  input: Input,
  palette: Palette,
  menuFrom?: GameRequest,
): Promise<void> {
  if (menuFrom && !(await (await loadEnding()).askForGame(menuFrom, session, input))) return;
  for (;;) {
    const game = await playToEnd(session, dialogueFor(session, input, palette));
    print(...transcriptOf(game.rules).beforeEnd, describeEnd(t, session.game().view));
    if (!(await (await loadEnding()).askWhatNext(game, session, input, palette))) return;
  }
}
