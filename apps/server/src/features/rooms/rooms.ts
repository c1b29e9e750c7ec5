import { randomInt } from "node:crypto";
import type { Shelf } from "@wordie/core";
import { listsForGame, type Review } from "@wordie/core/coach";
import type { Reply } from "@wordie/play/coach";
import { loadCommon, loadList, loadSchedule, loadTheme } from "@wordie/words";
import type { Feature, Platform } from "../../platform/platform.ts";
import { Connections } from "./connections.ts";
import { LIMITS } from "./limits.ts";
import type { Surroundings } from "./live-room.ts";
import { migrations, RoomStore } from "./store.ts";

const TIDY_EVERY = 60_000;
/** The most that `randomInt` can give. */
const RANDOM_RANGE = 2 ** 48 - 1;

const random = () => randomInt(RANDOM_RANGE) / RANDOM_RANGE;

/** The coach plays a game without seeing its secrets, as part of a review of no moves. */
function coachPlayer({ coach, log }: Platform): Surroundings["playCoach"] {
  return async ({ game, shelf }, signal) => {
    let guesses: readonly string[] = [];
    function hear(reply: Reply): void {
      if (reply.kind === "answer") guesses = (reply.answer as Review).coach;
    }
    try {
      const lists = await listsForGame(game, shelf);
      await coach.run({ question: { kind: "review", game }, lists }, hear, signal);
    } catch (err) {
      log.error({ err }, "the coach failed");
    }
    return guesses;
  };
}

export const rooms: Feature = {
  migrations,
  async start(platform) {
    const { database, log, now, pastAnswers } = platform;
    const store = new RoomStore(database);
    const loadPast = async () => (await pastAnswers.read())?.words;
    const shelf: Shelf = { loadList, loadCommon, loadSchedule, loadTheme, loadPast };
    const connections = new Connections(platform, {
      store,
      log,
      dealer: () => ({ now: now(), shelf, random }),
      playCoach: coachPlayer(platform),
    });
    platform.onStop(() => connections.stop());
    await store.listen(
      (id, sequence) => connections.hear(id, sequence),
      () => connections.catchUp(),
    );
    platform.every(TIDY_EVERY, async () => {
      const idleBefore = now() - LIMITS.idle;
      const count = await store.deleteIdle(idleBefore);
      await connections.tidy(idleBefore);
      if (count > 0) log.info({ count }, "deleted idle rooms");
    });
  },
};
