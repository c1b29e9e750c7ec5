// Rooms of 30 on loopback, where each player guesses every 10 s.
import { fork } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freshPostgres, POSTGRES } from "../../apps/server/test/support/postgres.ts";
import { builds, flags, runParts } from "./arguments.ts";
import { newHome } from "./cli-runs.ts";
import { percentile, report } from "./report.ts";
import {
  boardgameRooms,
  type Fill,
  fillRooms,
  ROOM_SIZE,
  relayRooms,
  wordieRooms,
} from "./rooms-load.ts";

const [MEASURED, LAST_REPLIES] = flags.quick ? [7000, 500] : [10_000, 1000];
/** Until the compiler has settled, which a thousand players at their own pace would take long to do. */
const WARM_UP = { guesses: 2500, perSecond: 250 };
const SECONDS_BETWEEN_GUESSES = 10;
const SIZES = flags.quick ? [1000] : [1000, 5000, 10_000];
const PEERS = fileURLToPath(new URL("rooms-peers.ts", import.meta.url));
const TELL_USAGE =
  "data:text/javascript,process.on('message',()=>process.send(process.resourceUsage()));process.on('disconnect',()=>process.exit())";

async function startProcess(script: string, args: string[] = [], env = {}) {
  const child = fork(script, args, {
    execArgv: [...(script === PEERS ? process.execArgv : []), "--import", TELL_USAGE],
    env: {
      ...{ NODE_ENV: "production", PORT: "0", WORDIE_HOME: newHome(), WORDIE_OFFLINE: "1" },
      ...{ WORDIE_TRUST_PROXY: "loopback", ...env },
    },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const url = await new Promise<string>((found, failed) => {
    child.once("exit", () => failed(new Error(`${script} ended.`)));
    child.stdout?.on("data", (text) => {
      const [, port] = /is at \S+:(\d+)/.exec(text) ?? [];
      if (port) found(`ws://127.0.0.1:${port}/`);
    });
  });
  return {
    url,
    async usage(): Promise<NodeJS.ResourceUsage> {
      child.send("usage");
      return (await once(child, "message"))[0];
    },
    async end(): Promise<void> {
      child.disconnect();
      await once(child, "exit");
    },
  };
}

type Process = Awaited<ReturnType<typeof startProcess>>;

/** Prints its figures, and gives the microseconds of CPU that a guess took. */
async function measure(title: string, players: number, servers: Process[], fill: Fill) {
  const rooms = Math.ceil(players / ROOM_SIZE);
  const load = await fillRooms(fill, rooms);
  const usage = () => Promise.all(servers.map((server) => server.usage()));
  const cpuOf = (all: NodeJS.ResourceUsage[]) =>
    all.reduce((sum, one) => sum + one.userCPUTime + one.systemCPUTime, 0);
  const perSecond = (rooms * ROOM_SIZE) / SECONDS_BETWEEN_GUESSES;
  await load.play(WARM_UP.guesses, Math.max(perSecond, WARM_UP.perSecond));
  const before = await usage();
  const guesses = await load.play((MEASURED / 1000) * perSecond, perSecond);
  await pause(LAST_REPLIES);
  const after = await usage();
  load.close();
  await Promise.all(servers.map((server) => server.end()));

  const delays = guesses.map(({ delay }) => delay);
  const cpu = (cpuOf(after) - cpuOf(before)) / guesses.length;
  const target = (limit: number) => (title === "Wordie" ? limit : undefined);
  console.log(`${title}: ${rooms * ROOM_SIZE} players, ${guesses.length} guesses`);
  report("  until every rival has seen a guess, median", percentile(delays, 0.5), "ms");
  report("  99th percentile", percentile(delays, 0.99), "ms", target(100));
  report("  guesses that some rival never saw", delays.filter((ms) => ms === Infinity).length, "");
  const memory = Math.max(...after.map(({ maxRSS }) => maxRSS)) / 1024;
  report("  peak memory of a process", memory, "MB", target(500));
  report("  CPU for a guess", cpu, "µs");
  return cpu;
}

const startWordie = (env = {}) =>
  startProcess(builds("apps/server/dist/wordie-server.js").own, [], env);

async function sqlite(): Promise<void> {
  for (const players of SIZES) {
    const server = await startWordie();
    const own = await measure("Wordie", players, [server], wordieRooms([server.url]));
    const relay = await startProcess(PEERS);
    const bare = await measure("A bare Socket.IO relay", players, [relay], relayRooms(relay.url));
    report("Wordie's CPU over the relay's", own / bare, "x", 2);
    if (players === SIZES[0] && flags.boardgame) {
      const peer = await startProcess(PEERS, [resolve(flags.boardgame)]);
      const theirs = await measure("boardgame.io", players, [peer], boardgameRooms(peer.url));
      report("Wordie's CPU over boardgame.io's", own / theirs, "x", 0.5);
    }
    console.log();
  }
}

async function postgres(): Promise<void> {
  if (!POSTGRES) return console.log("For two processes, run this under .ci/with-postgres.");
  const database = await freshPostgres();
  const env = { DATABASE_URL: database.url };
  const servers = await Promise.all([startWordie(env), startWordie(env)]);
  const fill = wordieRooms(servers.map(({ url }) => url));
  const title = "Two processes, each with half of every room; PostgreSQL's own CPU is left out";
  await measure(title, flags.quick ? 1000 : 5000, servers, fill);
  await database.drop();
}

await runParts("rooms", { sqlite, postgres });
