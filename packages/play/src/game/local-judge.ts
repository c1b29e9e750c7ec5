import {
  type Game,
  giveUp,
  hasUnknownSecret,
  type Lexicon,
  loadLexicon,
  play,
  takeHint,
} from "@wordie/core";
import { clueOf, kindOf, offersClue, optionsOfList, takeClue } from "@wordie/core/rules";
import type { GameNote, MoveRefusal } from "@wordie/messages";
import { type Opponent, opponentFor, rivalOf } from "../challenges/race.ts";
import { asOpened, codeFor, setOf } from "../challenges/sets.ts";
import type { Platform } from "../platform.ts";
import { newerCopy, openAddress, type Query, queryOf, snapshotOf } from "./address.ts";
import { GameController } from "./controller.ts";
import type { HintStyle } from "./hints.ts";
import type {
  Judge,
  JudgeCommand,
  JudgeEvent,
  JudgeState,
  JudgeUpdate,
  MoveCommand,
} from "./judge.ts";
import { openNextGame } from "./next-game.ts";
import {
  isPlaying,
  type OpenGame,
  type Opening,
  openGame,
  openRequest,
  openSaved,
  replayOf,
  requestLike,
  withNewPreferences,
} from "./open-game.ts";
import { playerGameOf } from "./player-game.ts";

/** The notes that no move can change. */
async function notesOn(open: OpenGame, { archive, shelf }: Platform): Promise<GameNote[]> {
  const { game } = open;
  const { source, rules, list } = game;
  const [unknown, first] = await Promise.all([hasUnknownSecret(game, shelf), archive.begun(game)]);
  const [set, rival, { theme }] = [setOf(asOpened(open)), rivalOf(open), optionsOfList(list)];
  const notes: GameNote[] = [];
  if (set) notes.push({ kind: "set", number: set.number, of: set.of, title: set.title });
  if (rival?.last) notes.push({ kind: "last-race", name: rival.name, last: rival.last });
  if (source.kind === "seed") notes.push({ kind: "seed", seed: source.seed });
  if (source.kind === "challenge" && source.clue) notes.push({ kind: "clue", clue: source.clue });
  if (theme) notes.push({ kind: "theme", theme });
  if (unknown && kindOf(rules).guessesWords) notes.push({ kind: "unknown-secret" });
  if (first.game && first.game.id !== game.id && !isPlaying(first.game)) {
    notes.push({ kind: "replay" });
  }
  return notes;
}

/** Deals, judges and saves on this device. A move is shown only once the store has answered. */
export class LocalJudge implements Judge {
  readonly #platform: Platform;
  readonly #listeners: ((update: JudgeUpdate) => void)[] = [];
  #state: JudgeState = { notes: [], ready: false, saved: true };
  #open: OpenGame | undefined;
  #notes: GameNote[] = [];
  #lexicon: Promise<Lexicon> | undefined;
  #opponent: Opponent | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  subscribe(listener: (update: JudgeUpdate) => void): void {
    this.#listeners.push(listener);
  }

  close(): void {
    this.#opponent?.end();
  }

  /** For an entry of the browser's history to keep unread, and give back in an `Address`. */
  snapshot(draft: string): unknown {
    return this.#open && snapshotOf(this.#open, draft);
  }

  /** The shortest query that opens this game on the site. */
  get query(): Query {
    return this.#open ? queryOf(this.#open, this.#platform.clock()) : {};
  }

  /** The request for a random game like the one that is open, for a menu to start from. */
  requestLike(): ReturnType<typeof requestLike> {
    return requestLike(this.#open as OpenGame, this.#platform);
  }

  async send(command: JudgeCommand): Promise<void> {
    const [open, platform] = [this.#open, this.#platform];
    switch (command.kind) {
      case "open":
        return this.#begin(await openRequest(command.request, platform));
      case "open-dealt":
        return this.#begin(openGame(command.game, platform));
      case "resume":
        return this.#begin(await openSaved(command.id, platform));
      case "open-address": {
        const opening = await openAddress(command.address, platform);
        await this.#begin(opening);
        // The store may have refused its last moves before, and take them now.
        if (command.address.kept) await this.#commit(opening);
        return;
      }
      case "race-coach":
        this.#state = { ...this.#state, racesCoach: command.racesCoach };
        if (open) this.#findRival(open);
        return this.#publish({});
      case "wait-for-rival":
        return this.#opponent?.ready;
    }
    if (!open) return;
    switch (command.kind) {
      case "play-again":
        return isPlaying(open.game) ? undefined : this.#begin(await openNextGame(open, platform));
      case "replay":
        return this.#begin(await openRequest(replayOf(open), platform));
      case "take-preferences": {
        const opening = await withNewPreferences(open, platform);
        return opening && this.#begin(opening);
      }
      case "catch-up": {
        const game = isPlaying(open.game) ? await newerCopy(open, platform) : undefined;
        return game && this.#show({ ...open, game }, {}, { kind: "moved-on", dropped: false });
      }
      default:
        if (command.id === open.game.id && isPlaying(open.game)) await this.#play(command, open);
    }
  }

  async #play(command: MoveCommand, open: OpenGame): Promise<void> {
    const { game } = open;
    const now = () => this.#platform.clock();
    const commit = (next: Game, event: JudgeEvent) => this.#commit({ ...open, game: next }, event);
    const refuse = (refusal: MoveRefusal) => this.#publish({}, { kind: "refused", refusal });
    switch (command.kind) {
      case "guess": {
        const typed = command.text;
        const played = play(game, typed, await this.#loadLexicon(open), now());
        if (played.ok) return commit(played.game, { kind: "guessed" });
        return refuse({ kind: "guess", typed, reason: played.reason, coded: played.coded });
      }
      case "hint":
        return commit(takeHint(game, now()), { kind: "hinted" });
      case "give-up":
        return commit(giveUp(game, now()), { kind: "gave-up" });
      case "clue": {
        const [secret = ""] = game.secrets;
        const { shelf } = this.#platform;
        const clue = offersClue(game)
          ? await shelf.definitionAsClue?.(secret).catch(() => null)
          : "";
        if (clue) return commit(takeClue(game, clue, now()), { kind: "clued", clue });
        return refuse({ kind: clue === null ? "clue-not-loaded" : "no-clue" });
      }
    }
  }

  async #begin({ draft, notice, ...open }: Opening): Promise<void> {
    this.#notes = await notesOn(open, this.#platform);
    this.#lexicon = undefined;
    this.#findRival(open);
    this.#show(open, { notice, rematch: open.rematch, ready: false }, { kind: "opened", draft });
    // If this fails, the first guess tries again and says so.
    this.#loadLexicon(open).catch(() => {});
  }

  /** Saves a game and shows it, unless another window moved first: then that one's is shown. */
  async #commit({ game, isReplay }: OpenGame, event?: JudgeEvent): Promise<void> {
    const saving = await this.#platform.archive.save(game, { isReplay });
    const open = this.#open as OpenGame;
    if (saving.kind === "moved-on") {
      const dropped = event !== undefined;
      return this.#show({ ...open, game: saving.game }, {}, { kind: "moved-on", dropped });
    }
    if (saving.kind === "unsaved" && this.#state.saved) this.#publish({ saved: false }, saving);
    this.#show({ ...open, game }, { saved: saving.kind === "saved" }, event);
  }

  #findRival(open: OpenGame): void {
    const { racesCoach = false } = this.#state;
    this.#opponent?.end();
    this.#opponent = opponentFor(open, this.#platform, racesCoach, () => this.#publish({}));
  }

  async #loadLexicon(open: OpenGame): Promise<Lexicon> {
    const loading = this.#lexicon ?? loadLexicon(asOpened(open), this.#platform.shelf);
    this.#lexicon = loading;
    const lexicon = await loading.catch((error) => {
      if (this.#lexicon === loading) this.#lexicon = undefined;
      throw error;
    });
    if (this.#lexicon === loading && !this.#state.ready) this.#publish({ ready: true });
    return lexicon;
  }

  #show(open: OpenGame, change: Partial<JudgeState>, event?: JudgeEvent): void {
    this.#open = open;
    const [game, clue] = [playerGameOf(asOpened(open)), clueOf(open.game)];
    const notes = this.#notes.concat(clue ? { kind: "clue", clue } : []);
    this.#publish({ game, notes, code: game.finished && codeFor(open), ...change }, event);
  }

  /** The code of the challenge in play. It holds the secrets, so it is not in the state. */
  get code(): string | undefined {
    return this.#open && codeFor(this.#open);
  }

  #publish(change: Partial<JudgeState>, event?: JudgeEvent): void {
    const race = this.#open && this.#opponent?.raceAt(this.#open.game);
    this.#state = { ...this.#state, ...change, race };
    for (const listener of this.#listeners) listener({ state: this.#state, event });
  }
}

/** A controller for games that are dealt, judged and saved on this device. */
export function playLocally(platform: Platform, hints?: HintStyle) {
  const judge = new LocalJudge(platform);
  return { judge, controller: new GameController(judge, platform, hints) };
}
