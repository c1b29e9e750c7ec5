import { RoomController } from "@wordie/play/rooms";
import { expect, onTestFinished, test } from "vitest";
import { randomFrom } from "../../../packages/core/test/games.ts";
import { openWindow } from "../../../packages/play/test/platform.ts";
import { describeEachDatabase } from "./support/databases.ts";
import { spawnServer } from "./support/process.ts";
import { unreliableProxy } from "./support/unreliable-proxy.ts";
import { eventually } from "./support/wire.ts";

const SEED = Number(process.env.WORDIE_SEED || 1);
const PLAYERS = 30;
const SECRETS = ["perky", "house"];
const MISSES = ["crane", "moist", "plumb", "dwarf", "night", "vocal"];
const KILLS_IN_ROUND = 2;
/** The chances that a chunk of bytes cuts its connection. Most chunks are rivals' moves. */
const CUTS = 0.01;

function newPlayer(name) {
  const saved = new Map();
  const seats = {
    list: () => [...saved.values()],
    save: (seat) => saved.set(seat.token, seat),
    forget: (token) => saved.delete(token),
  };
  const { archive, shelf, coach } = openWindow();
  const room = new RoomController({ archive, shelf, coach, clock: () => new Date(), seats });
  onTestFinished(() => room.close());
  const player = { name, room, refusals: [], drops: 0 };
  room.subscribe((event) => {
    if (event?.kind === "offline") player.drops++;
    if (event?.kind === "refused") player.refusals.push(event.problem);
  });
  // The rules refuse a repeated word, so this is how a guess that was played twice would show.
  room.game.subscribe((event) => event?.kind === "refused" && player.refusals.push(event));
  return player;
}

/** A device that has no seat yet says that it cannot reach the server, and its player tries again. */
async function persist(enter) {
  let problem = await enter();
  while (["unreachable", "unavailable"].includes(problem?.reason)) problem = await enter();
  expect(problem).toBeUndefined();
}

describeEachDatabase(
  `30 players whose server is killed and whose lines drop, seed ${SEED}`,
  (fresh) => {
    test("lose and double no guess, and end with the same standings", async () => {
      const [random, noise] = [randomFrom(SEED), randomFrom(SEED + 1)];
      const below = (limit) => Math.floor(random() * limit);
      const env = await fresh();
      const servers = [];
      for (const _ of env.DATABASE_URL ? [1, 2] : [1]) {
        const server = await spawnServer(env);
        onTestFinished(server.close);
        servers.push(server);
      }
      // Half of the room is on each process, and moves to the other only while its own is dead.
      const dead = new Set();
      const urls = await Promise.all(
        servers.map((own) => {
          const target = () =>
            (dead.has(own) ? (servers.find((one) => one !== own) ?? own) : own).url;
          return unreliableProxy(target, () => noise() < CUTS);
        }),
      );
      let kills = 0;
      async function kill(server, isForGood) {
        dead.add(server);
        kills++;
        await server.kill();
        if (isForGood) return;
        await server.restart();
        dead.delete(server);
      }

      const players = Array.from({ length: PLAYERS }, (_, at) => newPlayer(`Player ${at}`));
      const [host, ...guests] = players;
      const request = { game: "wordie", options: { word: SECRETS[0] }, name: host.name };
      await persist(() => host.room.host({ ...request, server: urls[0] }));
      const { code } = host.room.state.room;
      await Promise.all(
        guests.map(({ room, name }, at) =>
          persist(() => room.join({ server: urls[at % urls.length], code, name })),
        ),
      );

      for (const [round, secret] of SECRETS.entries()) {
        if (round > 0) await host.room.rematch(secret);
        await host.room.start();
        const games = players.map(() => {
          const first = below(MISSES.length);
          const misses = [...MISSES, ...MISSES].slice(first, first + 1 + below(5));
          return [...misses, secret].slice(0, 5);
        });
        // A kill comes as one of these guesses is sent, which first waits for the last kill's restart.
        const total = games.flat().length;
        const share = Math.floor(total / KILLS_IN_ROUND);
        const moments = Array.from(
          { length: KILLS_IN_ROUND },
          (_, at) => at * share + below(share),
        );
        let [sent, restarted] = [0, Promise.resolve()];
        const { id } = host.room.state.room.round;

        async function play({ room }, guesses) {
          await eventually(() => expect(room.state.room.round?.id).toBe(id));
          for (const [turn, guess] of guesses.entries()) {
            const nth = moments.indexOf(sent++);
            if (nth >= 0) {
              const isLast = round === SECRETS.length - 1 && nth === KILLS_IN_ROUND - 1;
              const before = restarted;
              restarted = before.then(() =>
                kill(servers[nth % servers.length], isLast && servers.length > 1),
              );
              await before;
            }
            await room.guess(guess);
            expect(room.game.state.game.view.guesses).toEqual(guesses.slice(0, turn + 1));
          }
        }
        await Promise.all(players.map((player, at) => play(player, games[at])));
        await restarted;

        for (const { room } of players) {
          await eventually(() => expect(room.state.room.results[0]?.game.id).toBe(id));
        }
        const { results, standings } = host.room.state.room;
        const played = players.map(({ room }) => {
          const { moves } = results[0].finishes.find(
            ({ seat }) => seat === room.state.room.me.seat,
          );
          return moves.map(({ guess }) => guess);
        });
        expect(played).toEqual(games);
        expect(standings).toHaveLength(PLAYERS);
        for (const { room } of players) expect(room.state.room.standings).toEqual(standings);

        // A device that has seen nothing gets the same from the log alone.
        if (round < SECRETS.length - 1) continue;
        const { room, name } = newPlayer("Latecomer");
        await persist(() => room.join({ server: urls[0], code, name }));
        expect(room.state.room.standings).toEqual(standings);
      }
      expect(players.flatMap(({ refusals }) => refusals)).toEqual([]);
      expect(kills).toBe(SECRETS.length * KILLS_IN_ROUND);
      expect(players.reduce((sum, { drops }) => sum + drops, 0)).toBeGreaterThan(PLAYERS);
      for (const server of servers) expect(server.log()).not.toContain("TypeError");
    });
  },
);
