import { giveUp, play } from "@wordie/core";
import {
  describeHint,
  describeNote,
  describeRace,
  describeRefusal,
  english as t,
} from "@wordie/messages";
import { expect, test, vi } from "vitest";
import { dealGame, NOON, shelfOf, TODAY } from "../../core/test/games.ts";
import { makeChallenge } from "../src/challenges/index.ts";
import { GameController, LocalJudge } from "../src/game/index.ts";
import { playerGameOf } from "../src/game/player-game.ts";
import { coach, openWindow } from "./platform.ts";

/** A controller with no store, whose judge is reached only by JSON that arrives later, in order. */
function connect(judge) {
  const received = [];
  const later = () => new Promise((resolve) => setTimeout(resolve));
  const remote = {
    async send(command) {
      const text = JSON.stringify(command);
      await later();
      await judge.send(JSON.parse(text));
      await later();
    },
    subscribe: (listener) =>
      judge.subscribe((update) => {
        const text = JSON.stringify(update);
        received.push(text);
        setTimeout(() => listener(JSON.parse(text)));
      }),
    close: () => judge.close(),
  };
  return { controller: new GameController(remote, { coach, shelf: shelfOf() }), received };
}

test("a whole game is played and saved by a judge behind JSON, which sends no secret", async () => {
  const platform = openWindow();
  const { controller, received } = connect(new LocalJudge(platform));
  const { code } = makeChallenge("wordie", { word: "might", clue: "Strength" }, TODAY);
  controller.open({ game: "wordie", options: { challenge: code } });
  for (const key of "zzzzz") controller.type(key);
  await controller.enter();
  expect(describeRefusal(t, controller.state.refusal)).toBe("ZZZZZ is not in the dictionary");
  controller.type("wight");
  controller.enter();
  await controller.hint();
  expect(describeHint(t, controller.state.hint)).toEqual(["7 words still fit."]);
  expect(controller.state.notes.map((note) => describeNote(t, note))).toEqual(["Clue: Strength"]);
  await controller.raceCoach(true);
  await controller.rivalReady();
  expect(controller.state.race.turns).toEqual([{ marks: [expect.any(String)] }]);
  expect(received.join()).not.toMatch(RegExp(`might|${code}`));

  await controller.guess("might");
  expect(controller.state.game.finished.secrets).toEqual(["might"]);
  expect(describeRace(t, controller.state.race)).toMatch(/you 2\/5, Coach/);
  expect(platform.store.records.map(({ moves }) => moves)).toEqual([
    [{ guess: "wight" }, { coach: true }, { guess: "might" }],
  ]);
  await controller.raceCoach(false);
  await controller.playAgain();
  expect(controller.state).toMatchObject({ notes: [], game: { begun: false } });
  expect([controller.state.code, controller.state.race]).toEqual([undefined, undefined]);
});

/** Plays rounds as a live room would: no hints, and the secret only when the host ends the round. */
function roundsJudge() {
  const commands = [];
  let [listener, game, lexicon] = [];
  function publish(event, isRevealed = false) {
    const { finished, view, ...rest } = playerGameOf(game);
    const shown = isRevealed ? { finished, view } : { view: { ...view, secrets: null } };
    const state = { game: { ...rest, ...shown, offersHints: false }, notes: [] };
    listener({ state: { ...state, ready: true, saved: true }, event });
  }
  return {
    commands,
    async start(word) {
      ({ game, lexicon } = await dealGame("wordie", { word }));
      publish({ kind: "opened" });
    },
    end() {
      game = giveUp(game, NOON);
      publish(undefined, true);
    },
    async send(command) {
      commands.push(command);
      if (command.kind !== "guess" || command.id !== game.id) return;
      ({ game } = play(game, command.text, lexicon, NOON));
      publish({ kind: "guessed" });
    },
    subscribe(given) {
      listener = given;
    },
    close() {},
  };
}

test("a judge may start and end games unasked, offer no hints, and reveal the secret late", async () => {
  const judge = roundsJudge();
  const { controller } = connect(judge);
  const shows = (state) => vi.waitFor(() => expect(controller.state).toMatchObject(state));
  await judge.start("perky");
  await shows({ ready: true });
  await controller.hint();
  expect([controller.state.hint, judge.commands]).toEqual([undefined, []]);

  await controller.guess("crane");
  await controller.type("sh");
  judge.end();
  await shows({ game: { view: { status: "lost" }, finished: { secrets: ["perky"] } } });

  await judge.start("night");
  await shows({ draft: "", game: { view: { guesses: [] } } });
  await controller.guess("night");
  await controller.guess("crane");
  expect(controller.state.game.view).toMatchObject({ status: "won", secrets: null });
  expect([controller.state.game.finished, judge.commands.length]).toEqual([undefined, 2]);
  judge.end();
  await shows({ game: { finished: { secrets: ["night"] } } });
});
