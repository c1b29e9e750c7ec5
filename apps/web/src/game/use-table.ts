import { type GameName, WordieError } from "@wordie/core";
import { describeError, siteGameText } from "@wordie/messages";
import { type Order, Table } from "@wordie/play";
import { useEffect, useState } from "react";
import { languageHere } from "../settings/language.ts";
import { racing } from "../settings/racing.ts";
import { room } from "../site/room.ts";
import { onRecordsChange } from "../storage/changes.ts";
import { entriesOf } from "./entries.ts";
import { type Alert, alertOf, narrator, refusalOf } from "./news.ts";

/** Not before the first guess, which must not wait for the coach; but in time for the first hint. */
const WARM_UP_AFTER = 300;

/** A plain address opens the daily, so its schedule can be on its way while the page is drawn. */
function preloadDaily(name: GameName): void {
  if (typeof location === "undefined" || location.search || location.hash) return;
  // The deal asks again, and reports any failure.
  room.shelf.loadSchedule(name, { language: languageHere() }).catch(() => {});
}

function connect(name: GameName, alert: (alert: Alert) => void) {
  preloadDaily(name);
  const table = new Table(room);
  const entries = entriesOf(table, name);
  const send = (intent: Promise<void>) =>
    void intent.catch((error) => {
      const text = error instanceof WordieError ? describeError(error) : siteGameText.notLoaded();
      alert({ text, problem: true });
    });
  let opened: Promise<unknown> = Promise.resolve();
  function show(opening: Promise<void>): void {
    opened = opening.catch(() => {});
    send(opening);
  }
  const intents = {
    /** The id of the game on screen, once any that has been asked for is there. */
    current: () => opened.then(() => table.state.shown?.id),
    arrive: () => show(entries.arrive()),
    followLink: (click: MouseEvent) => send(entries.followLink(click)),
    open: (order: Omit<Order, "game">) => show(entries.enter(table.open({ game: name, ...order }))),
    resume: (id: string) => show(entries.enter(table.resume(id))),
    playAgain: () => show(entries.enter(table.playAgain())),
    replay: () => show(entries.enter(table.replay())),
    takePreferences: () => show(entries.enter(table.takePreferences(), "replaceState")),
    type: (text: string) => send(table.type(text)),
    erase: () => send(table.erase()),
    enter: () => send(table.enter()),
    hint: () => send(table.hint()),
    clue: () => send(table.clue()),
    guess: (text: string) => send(table.guess(text)),
    giveUp: (id: string) => send(table.giveUp(id)),
    raceCoach: () => send(table.raceCoach(racing.get().coach)),
    catchUp: () => send(table.catchUp()),
  };
  return { table, intents };
}

/** The table of one game's route: its state to draw, and what a player can ask of it. */
export function useTable(name: GameName) {
  const [alert, setAlert] = useState<Alert>();
  const [{ table, intents }] = useState(() => connect(name, setAlert));
  const [state, setState] = useState(table.state);

  useEffect(() => {
    const narrate = narrator();
    let refusal: typeof table.state.refusal;
    const stopDrawing = table.subscribe((news) => {
      const next = table.state;
      // Another route's game is on its way there.
      if (next.shown?.rules.game !== name) return;
      if (news?.kind === "refused") refusal = refusalOf(news, next);
      if (news?.kind === "no-clue") refusal = undefined;
      setState({ ...next, refusal: next.refusal && refusal });
      if (news) setAlert((last) => alertOf(news, next, last));
      narrate(next, news);
    });
    const stopListening = onRecordsChange(intents.catchUp);
    const stop = new AbortController();
    addEventListener("click", intents.followLink, stop);
    addEventListener("popstate", intents.arrive, stop);
    addEventListener("pageshow", ({ persisted }) => persisted && intents.arrive(), stop);
    const stopRacing = racing.subscribe(intents.raceCoach);
    intents.raceCoach();
    intents.arrive();
    return () => {
      stopRacing();
      stopDrawing();
      stopListening();
      stop.abort();
    };
  }, [table, intents, name]);

  const underWay = !!state.shown?.begun && !state.shown.finished;
  useEffect(() => {
    const timer = underWay ? setTimeout(() => table.warmUp(), WARM_UP_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [table, underWay]);

  return { state, intents, alert, dismissAlert: () => setAlert(undefined) };
}
