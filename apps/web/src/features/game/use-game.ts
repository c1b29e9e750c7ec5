import { type GameName, WordieError } from "@wordie/core";
import { describeError } from "@wordie/messages";
import { type GameRequest, playLocally } from "@wordie/play/game";
import { useEffect, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { onRecordsChange } from "../../platform/storage/browser-store.ts";
import { languageHere, racing } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { gameOnScreen } from "../settings/game-on-screen.ts";
import { browserHistoryOf } from "./browser-history.ts";
import { type Alert, alertOf, narrator } from "./events.ts";

/** Not before the first guess, which must not wait for the coach; but in time for the first hint. */
const WARM_UP_AFTER = 300;

/** A plain address opens the daily, so its schedule can be on its way while the page is drawn. */
function preloadDaily(name: GameName): void {
  if (typeof location === "undefined" || location.search || location.hash) return;
  // The deal asks again, and reports any failure.
  platform.shelf.loadSchedule(name, { language: languageHere() }).catch(() => {});
}

function connect(name: GameName, alert: (alert: Alert) => void) {
  preloadDaily(name);
  const { judge, controller } = playLocally(platform);
  const browserHistory = browserHistoryOf(controller, judge, name);
  const send = (intent: Promise<void>) =>
    void intent.catch((error) => {
      const text = error instanceof WordieError ? describeError(t, error) : t.siteGame.notLoaded();
      alert({ text, problem: true });
    });
  let opened: Promise<unknown> = Promise.resolve();
  function show(opening: Promise<void>): void {
    opened = opening.catch(() => {});
    send(opening);
  }
  const intents = {
    /** The id of the game on screen, once any that has been asked for is there. */
    current: () => opened.then(() => controller.state.game?.id),
    code: () => judge.code,
    arrive: () => show(browserHistory.arrive()),
    followLink: (click: MouseEvent) => send(browserHistory.followLink(click)),
    open: (request: Omit<GameRequest, "game">) =>
      show(browserHistory.enter(controller.open({ game: name, ...request }))),
    resume: (id: string) => show(browserHistory.enter(controller.resume(id))),
    playAgain: () => show(browserHistory.enter(controller.playAgain())),
    replay: () => show(browserHistory.enter(controller.replay())),
    takePreferences: () => show(browserHistory.enter(controller.takePreferences(), "replaceState")),
    type: (text: string) => send(controller.type(text)),
    erase: () => send(controller.erase()),
    enter: () => send(controller.enter()),
    hint: () => send(controller.hint()),
    clue: () => send(controller.clue()),
    guess: (text: string) => send(controller.guess(text)),
    giveUp: (id: string) => send(controller.giveUp(id)),
    raceCoach: () => send(controller.raceCoach(racing.get().coach)),
    catchUp: () => send(controller.catchUp()),
  };
  return { controller, intents };
}

/** The controller of one game's route: its state to draw, and what a player can ask of it. */
export function useGame(name: GameName) {
  const [alert, setAlert] = useState<Alert>();
  const [{ controller, intents }] = useState(() => connect(name, setAlert));
  const [state, setState] = useState(controller.state);

  useEffect(() => {
    const narrate = narrator();
    const stopDrawing = controller.subscribe((event) => {
      const next = controller.state;
      // Another route's game is on its way there.
      if (next.game?.rules.game !== name) return;
      setState(next);
      if (next.saved) setAlert((last) => (last?.untilSaved ? undefined : last));
      if (event) setAlert((last) => alertOf(event, next, last));
      narrate(next, event);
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
  }, [controller, intents, name]);

  useEffect(() => {
    const { game } = state;
    gameOnScreen.current = game && { game, takePreferences: intents.takePreferences };
  }, [state, intents]);

  const underWay = !!state.game?.begun && !state.game.finished;
  useEffect(() => {
    const timer = underWay ? setTimeout(() => controller.warmUp(), WARM_UP_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [controller, underWay]);

  return { state, intents, alert, dismissAlert: () => setAlert(undefined) };
}
