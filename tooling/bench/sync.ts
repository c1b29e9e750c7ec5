// Times sync between built CLIs and a server on loopback, and counts what crosses the wire.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { writeRecords } from "@wordie/core";
import { spawnServer } from "../../apps/server/test/support/process.ts";
import { builds, flags, runParts } from "./arguments.ts";
import { playedGames } from "./cli-games.ts";
import { newGame, newHome, scratch, timed } from "./cli-runs.ts";
import { medians, report } from "./report.ts";

const { own: cli } = builds("apps/cli/dist/wordie.js");
const FEW = flags.quick ? 200 : 2000;

const server = await spawnServer({ WORDIE_LOG: "error" });

/** Stands before the server, and counts bytes with their headers. While it hangs, it answers nothing. */
const wire = { bytes: 0, hangs: false, sockets: new Set<Socket>() };
const relay = createServer((socket) => {
  const ends = wire.hangs
    ? [socket]
    : [socket, connect(Number(new URL(server.url).port), "127.0.0.1")];
  ends[1]?.pipe(socket).pipe(ends[1]);
  for (const end of ends) {
    wire.sockets.add(end.on("error", () => {}));
    end.on("data", ({ length }) => {
      wire.bytes += length;
    });
  }
}).listen(0, "127.0.0.1");
await once(relay, "listening");
const url = `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`;

/** A device with this many games, all of which the server has. */
async function pairedWith(count: number) {
  const [home, file] = [newHome(), join(scratch, `${count}.json`)];
  writeFileSync(file, writeRecords(await playedGames(count, new Date())));
  await timed([cli, "stats", "import", file], home);
  const args = [cli, "sync", "start", "--server", url, "--json"];
  const env = { WORDIE_HOME: home, WORDIE_OFFLINE: "1" };
  const { phrase, sent } = JSON.parse(
    (await promisify(execFile)(process.execPath, args, { env })).stdout,
  );
  if (sent !== count) throw new Error(`${sent} of ${count} games were sent.`);
  return {
    home,
    pair: (other: string) => timed([cli, "sync", "join", phrase, "--server", url], other),
  };
}

async function history(): Promise<void> {
  const times: number[] = [];
  for (const count of [FEW, 10 * FEW]) {
    const { home, pair } = await pairedWith(count);
    const [joining = 0] = await medians(flags.quick ? 1 : 3, [() => pair(newHome())]);
    console.log(`With ${count} games`);
    report("a new device takes them all", joining, "ms", count === 2000 ? 3000 : undefined);
    if (times[0]) report("  against a tenth as many", joining / times[0], "x", 12);
    times.push(joining);
    await newGame(cli, home);
    wire.bytes = 0;
    report("a sync after one game", await timed([cli, "sync"], home), "ms");
    report("  sent and received, with headers", wire.bytes, "B", 4000);
  }
}

async function hanging(): Promise<void> {
  const [{ home }, alone] = [await pairedWith(FEW), newHome()];
  await timed([cli, "stats", "import", join(scratch, `${FEW}.json`)], alone);
  wire.hangs = true;
  const args = [cli, "--word", "perky", "--yes", "--plain"];
  const prompt = (on: string) => () => timed(args, on, { atPrompt: "perky\n", online: true });
  const whole = (on: string) => async () => {
    const start = performance.now();
    await prompt(on)();
    return performance.now() - start;
  };
  const tasks = [prompt(alone), prompt(home), whole(alone), whole(home)];
  const times = await medians(flags.quick ? 5 : 31, tasks);
  console.log(`With ${FEW} games, paired to a server that hangs, against not paired`);
  for (const [i, name] of ["first prompt", "a whole game, to its exit"].entries()) {
    const [off = 0, on = 0] = times.slice(2 * i);
    report(name, on, "ms");
    report(`  against ${off.toFixed(0)} ms`, on / off, "x", 1.1);
  }
  relay.close();
  for (const socket of wire.sockets) socket.destroy();
  // The sync that hung must end before its folder is deleted.
  while (existsSync(join(home, "sync", "running"))) await pause(50);
}

try {
  await runParts("sync", { history, hanging });
} finally {
  relay.close();
  for (const socket of wire.sockets) socket.destroy();
  await server.close();
}
