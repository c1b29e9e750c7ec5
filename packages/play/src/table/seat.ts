import { type Game, hasUnknownSecret, type Lexicon, loadLexicon, viewOf } from "@wordie/core";
import { kindOf } from "@wordie/core/internal";
import { describeClues, describeSource, gamesText } from "@wordie/messages";
import { describeLastRace, type Opponent, opponentFor } from "../challenges/opponent.ts";
import { asOpened } from "../challenges/sets.ts";
import { Consultation, type HintStyle } from "./hint.ts";
import { isPlaying, type Opened, type Sitting } from "./opening.ts";
import type { Room } from "./room.ts";
import { codeOfSitting, type News, setOf, shownOf, type TableState } from "./state.ts";

async function notesOn(sitting: Omit<Sitting, "draft">, { archive, shelf }: Room) {
  const { game } = sitting;
  const [unknown, first] = await Promise.all([hasUnknownSecret(game, shelf), archive.begun(game)]);
  const isReplay = first.game && first.game.id !== game.id && !isPlaying(first.game);
  const set = setOf(asOpened(sitting));
  return [
    set && gamesText.setPlace({ ...set, title: set.title ?? "", titled: !!set.title }),
    describeLastRace(sitting),
    describeSource(game),
    ...describeClues(game),
    unknown && kindOf(game.rules).guessesWords && gamesText.unknownSecret(),
    isReplay && gamesText.replay(),
  ].flatMap((note) => note || []);
}

/** Behind the `Table`: the game with its secrets, and the state that a screen is given of it. */
export class Seat {
  state: TableState = { notes: [], draft: "", earlier: 0, ready: false, saved: true };
  sitting: Omit<Sitting, "draft"> | undefined;
  consultation: Consultation | undefined;
  opponent: Opponent | undefined;
  readonly room: Room;
  readonly listeners = new Set<(news?: News) => void>();
  readonly #hints: HintStyle;
  #lexicon: Promise<Lexicon> | undefined;

  constructor(room: Room, hints: HintStyle) {
    this.room = room;
    this.#hints = hints;
  }

  update(change: Partial<TableState>, news?: News): void {
    const game = this.sitting?.game;
    const hint =
      game && this.consultation?.hintAfter(viewOf(game).hintStep, kindOf(game.rules).hintSteps);
    this.state = { ...this.state, ...change, hint, race: game && this.opponent?.raceAt(game) };
    for (const listener of this.listeners) listener(news);
  }

  /** A hint lasts until the position changes. One that was taken before is asked for again. */
  show(game: Game, change: Partial<TableState>, news?: News): void {
    const [before, shown] = [this.state.shown, shownOf(asOpened({ ...this.sitting, game }))];
    const isSame =
      before?.id === shown.id && before.view.guesses.join() === shown.view.guesses.join();
    if (!isSame || shown.finished) this.endHint();
    this.sitting = { asked: {}, liked: {}, ...this.sitting, game };
    const wantsHint = shown.view.hintStep > 0 && !shown.finished && this.#hints === "live";
    if (wantsHint && !this.consultation) this.consult(game);
    const code = shown.finished && codeOfSitting(this.sitting);
    this.update({ shown, code, refusal: undefined, ...change }, news);
  }

  async sit({ draft, notice, ...sitting }: Opened, strayed = false): Promise<void> {
    const { game, rematch } = sitting;
    const notes = await notesOn(sitting, this.room);
    this.findRival(sitting);
    this.sitting = sitting;
    this.#lexicon = undefined;
    const earlier = viewOf(game).guesses.length;
    const change = { notes, notice, draft, earlier, rematch, ready: false };
    this.show(game, change, { kind: "opened", strayed });
    // If this fails, the first guess tries again and says so.
    this.lexiconFor(game).catch(() => {});
  }

  findRival(sitting: Omit<Sitting, "draft">): void {
    const { racesCoach = false } = this.state;
    this.opponent?.end();
    this.opponent = opponentFor(sitting, this.room, racesCoach, () => this.update({}));
  }

  lexiconFor(game: Game): Promise<Lexicon> {
    const loading =
      this.#lexicon ?? loadLexicon(asOpened({ ...this.sitting, game }), this.room.shelf);
    this.#lexicon = loading;
    return loading.then(
      (lexicon) => {
        if (this.#lexicon === loading && !this.state.ready) this.update({ ready: true });
        return lexicon;
      },
      (error) => {
        if (this.#lexicon === loading) this.#lexicon = undefined;
        throw error;
      },
    );
  }

  consult(game: Game): Consultation {
    const consultation = new Consultation(game, this.room, this.#hints, () => this.update({}));
    this.consultation = consultation;
    this.update({ refusal: undefined });
    return consultation;
  }

  endHint(): void {
    this.consultation?.end();
    this.consultation = undefined;
  }

  /** Whether the move stands: it does not if another window moved first. */
  async commit(game: Game, news?: News): Promise<boolean> {
    const saving = await this.room.archive.save(game, { isReplay: this.sitting?.isReplay });
    if (saving.kind === "moved-on") {
      this.show(saving.game, {}, { kind: "moved-on", spurned: news !== undefined });
      return false;
    }
    if (saving.kind === "unsaved" && this.state.saved) this.update({ saved: false }, saving);
    const draft = news && news.kind !== "hinted" ? "" : this.state.draft;
    this.show(game, { draft, saved: saving.kind === "saved" }, news);
    return true;
  }
}
