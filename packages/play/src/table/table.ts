import {
  type Game,
  giveUp,
  hasUnknownSecret,
  type Lexicon,
  loadLexicon,
  takeHint,
  viewOf,
} from "@wordie/core";
import { alphabetOf, attempt, kindOf, type Refused, refusalOf, spell } from "@wordie/core/internal";
import { describe, describeSource, gamesText } from "@wordie/messages";
import { newerCopy, openVisit, type Query, queryOf, type Visit } from "./address.ts";
import { BLANK, typedInto } from "./draft.ts";
import { Consultation, type HintStyle, warmUp } from "./hint.ts";
import {
  isPlaying,
  type Opened,
  type Order,
  openOrder,
  openSaved,
  orderLike,
  replayOf,
  type Sitting,
  withNewPreferences,
} from "./opening.ts";
import type { Room } from "./room.ts";
import { type News, shownOf, type TableState } from "./state.ts";

/**
 * The game in play. A screen draws its state and sends it intents. Each intent waits its turn, so
 * keys pressed while words load or a move is saved are played in order, and a move is shown only
 * once the store has answered. An intent's promise settles when it is done, and rejects with
 * whatever stopped it; the table then goes on as it was.
 */
export class Table {
  state: TableState = { notes: [], draft: "", earlier: 0, ready: false, saved: true };
  readonly #room: Room;
  readonly #hints: HintStyle;
  readonly #listeners = new Set<(news?: News) => void>();
  #queue: Promise<unknown> = Promise.resolve();
  #sitting: Omit<Sitting, "draft"> | undefined;
  #lexicon: Promise<Lexicon> | undefined;
  #consultation: Consultation | undefined;
  /** The steps of a hint that were asked for while the coach had no answer yet. */
  #owed = 0;

  constructor(room: Room, hints: HintStyle = "live") {
    this.#room = room;
    this.#hints = hints;
  }

  /** Hears of every change of state, and of the news if there is any. Returns a way to stop. */
  subscribe = (listener: (news?: News) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** For a history entry to keep, and give back in a `Visit`. It holds the secret: don't draw it. */
  get sitting(): Sitting | undefined {
    return this.#sitting && { ...this.#sitting, draft: this.state.draft };
  }

  get query(): Query {
    return this.sitting ? queryOf(this.sitting, this.#room.clock()) : {};
  }

  open(order: Order): Promise<void> {
    return this.#enqueue(async () => this.#sit(await openOrder(order, this.#room)));
  }

  resume(id: string): Promise<void> {
    return this.#enqueue(async () => this.#sit(await openSaved(id, this.#room)));
  }

  visit(visit: Visit): Promise<void> {
    return this.#enqueue(async () => {
      const { strayed, ...opened } = await openVisit(visit, this.#room);
      await this.#sit(opened, strayed);
      // The store may have refused its last moves before, and take them now.
      if (visit.kept) await this.#commit(opened.game);
    });
  }

  /** The order for a random game like this one, for a menu to start from. */
  orderLike(): ReturnType<typeof orderLike> {
    return orderLike(this.sitting as Sitting, this.#room);
  }

  /** Deals a random game like this one, unless this one has yet to be played. */
  playAgain(): Promise<void> {
    return this.#withGame(async (game) => {
      if (!isPlaying(game)) await this.#sit(await openOrder(await this.orderLike(), this.#room));
    });
  }

  /** Deals this seed or challenge again, as a game that will not count. */
  replay(): Promise<void> {
    return this.#withGame(async () => {
      await this.#sit(await openOrder(await replayOf(this.sitting as Sitting), this.#room));
    });
  }

  /** Lets a game that has no move yet take the preferences as they now are. */
  takePreferences(): Promise<void> {
    return this.#withGame(async () => {
      const opened = await withNewPreferences(this.sitting as Sitting, this.#room);
      if (opened) await this.#sit(opened);
    });
  }

  /** Keys, or a paste. A space leaves a blank. Where a guess is one letter, it is played at once. */
  type(text: string): Promise<void> {
    return this.#move(async (game) => {
      const { length } = kindOf(game.rules).shape(game.rules);
      const isBlank = text === " " || text === BLANK;
      const letters = isBlank ? BLANK : spell(text.trim(), alphabetOf(game.rules));
      if (length === undefined || letters === undefined) {
        if (!isBlank && letters !== "") await this.#guess(game, text);
      } else if (letters) {
        const { draft, refusal } = this.state;
        this.#retype(typedInto(draft, letters, length, refusal !== undefined));
      }
    });
  }

  erase(): Promise<void> {
    return this.#move(() => this.#retype(this.state.draft.slice(0, -1)));
  }

  clear(): Promise<void> {
    return this.#move(() => this.#retype(""));
  }

  /** Plays the row that has been typed. */
  enter(): Promise<void> {
    return this.#move((game) => this.state.draft && this.#guess(game, this.state.draft, true));
  }

  /** Plays a whole line, whatever has been typed in the row. */
  guess(text: string): Promise<void> {
    return this.#move((game) => this.#guess(game, text));
  }

  giveUp(): Promise<void> {
    return this.#move(async () => {
      const game = await this.#afterHints();
      if (game) await this.#commit(giveUp(game, this.#room.clock()), { kind: "gave-up" });
    });
  }

  /** Asks for the next step of a hint. Typing goes on meanwhile, and it counts once it is shown. */
  async hint(): Promise<void> {
    await this.#move((game) => {
      this.#owed++;
      if (!this.#consultation || this.#consultation.failed) this.#consult(game);
    });
    await this.#consultation?.answered;
    await this.#move(() => this.#afterHints());
  }

  /** Readies the coach in the background. */
  warmUp(): void {
    const game = this.#sitting?.game;
    if (game && isPlaying(game)) warmUp(game, this.#room);
  }

  /** Shows the moves that another window has made in this game. */
  catchUp(): Promise<void> {
    return this.#move(async (game) => {
      const newer = await newerCopy(game, this.#room);
      if (newer) this.#show(newer, {}, { kind: "moved-on", spurned: false });
    });
  }

  /** Stops the coach, so that nothing runs on. */
  close(): void {
    this.#consultation?.end();
    this.#consultation = undefined;
    this.#owed = 0;
  }

  #enqueue(action: () => unknown): Promise<void> {
    const done = this.#queue.then(async () => void (await action()));
    this.#queue = done.catch(() => {});
    return done;
  }

  #withGame(action: (game: Game) => unknown): Promise<void> {
    return this.#enqueue(() => this.#sitting && action(this.#sitting.game));
  }

  #move(action: (game: Game) => unknown): Promise<void> {
    return this.#withGame((game) => isPlaying(game) && action(game));
  }

  #update(change: Partial<TableState>, news?: News): void {
    const game = this.#sitting?.game;
    const hint =
      game && this.#consultation?.hintAfter(viewOf(game).hintStep, kindOf(game.rules).hintSteps);
    this.state = { ...this.state, ...change, hint };
    for (const listener of this.#listeners) listener(news);
  }

  #retype(draft: string): void {
    this.#update({ draft, refusal: undefined });
  }

  /** A hint lasts until the position changes. One that was taken before is asked for again. */
  #show(game: Game, change: Partial<TableState>, news?: News): void {
    const [before, shown] = [this.state.shown, shownOf(game)];
    const isSame =
      before?.id === shown.id && before.view.guesses.join() === shown.view.guesses.join();
    if (!isSame || shown.finished) this.close();
    this.#sitting = { asked: {}, liked: {}, ...this.#sitting, game };
    const wantsHint = shown.view.hintStep > 0 && !shown.finished && this.#hints === "live";
    if (wantsHint && !this.#consultation) this.#consult(game);
    this.#update({ shown, refusal: undefined, ...change }, news);
  }

  async #sit({ draft, notice, ...sitting }: Opened, strayed = false): Promise<void> {
    const { game } = sitting;
    const { archive, shelf } = this.#room;
    const [unknown, first] = await Promise.all([
      hasUnknownSecret(game, shelf),
      archive.begun(game),
    ]);
    const isReplay = first.game && first.game.id !== game.id && !isPlaying(first.game);
    const notes = [
      describeSource(game),
      unknown && gamesText.unknownSecret(),
      isReplay && gamesText.replay(),
    ].flatMap((note) => note || []);
    this.#sitting = sitting;
    this.#lexicon = undefined;
    const earlier = viewOf(game).guesses.length;
    this.#show(game, { notes, notice, draft, earlier, ready: false }, { kind: "opened", strayed });
    // If this fails, the first guess tries again and says so.
    this.#loadLexicon(game).catch(() => {});
  }

  #loadLexicon(game: Game): Promise<Lexicon> {
    const loading = this.#lexicon ?? loadLexicon(game, this.#room.shelf);
    this.#lexicon = loading;
    return loading.then(
      (lexicon) => {
        if (this.#lexicon === loading && !this.state.ready) this.#update({ ready: true });
        return lexicon;
      },
      (error) => {
        if (this.#lexicon === loading) this.#lexicon = undefined;
        throw error;
      },
    );
  }

  #consult(game: Game): void {
    this.#consultation = new Consultation(game, this.#room, this.#hints, () => this.#update({}));
    this.#update({ refusal: undefined });
  }

  /** Takes the steps that are owed, and gives the game then, unless it has moved on elsewhere. */
  async #afterHints(): Promise<Game | undefined> {
    const consultation = this.#consultation;
    const answered = this.#owed > 0 && (await consultation?.answered);
    const owed = this.#owed;
    this.#owed = 0;
    const failure = this.state.hint?.failure;
    if (owed > 0 && failure) this.#update({}, { kind: "hint-failed", message: failure });
    for (let left = answered ? owed : 0; left > 0; left--) {
      const next = takeHint(this.#sitting?.game as Game, this.#room.clock());
      const step = viewOf(next).hintStep;
      const [line, advice] = [consultation?.lineFor(step), this.state.hint?.advice];
      const news = line && advice && ({ kind: "hinted", step, line, advice } as const);
      if (news && !(await this.#commit(next, news))) return undefined;
    }
    return this.#sitting?.game;
  }

  #refuse(typed: string, refused: Refused, message = describe(refused.why)): void {
    const refusal = { message, number: (this.state.refusal?.number ?? 0) + 1 };
    this.#update({ refusal }, { kind: "refused", typed, message, released: refusalOf(refused) });
  }

  async #guess(shown: Game, typed: string, isDraft = false): Promise<void> {
    const lexicon = await this.#loadLexicon(shown);
    const game = await this.#afterHints();
    if (!game) return;
    const played = attempt(game, typed, lexicon, this.#room.clock());
    if (played.ok) await this.#commit(played.game, { kind: "guessed" });
    else
      this.#refuse(
        typed,
        played,
        isDraft && typed.includes(BLANK) ? gamesText.fillBlanks() : undefined,
      );
  }

  /** Whether the move stands: it does not if another window moved first. */
  async #commit(game: Game, news?: News): Promise<boolean> {
    const saving = await this.#room.archive.save(game);
    if (saving.kind === "moved-on") {
      this.#show(saving.game, {}, { kind: "moved-on", spurned: news !== undefined });
      return false;
    }
    if (saving.kind === "unsaved" && this.state.saved) this.#update({ saved: false }, saving);
    const draft = news && news.kind !== "hinted" ? "" : this.state.draft;
    this.#show(game, { draft, saved: saving.kind === "saved" }, news);
    return true;
  }
}
