// The root package's commands. Plain JavaScript, as it runs before anything is built.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { node, ROOT, tsx, turbo } from "./run.js";

const CLI = join(ROOT, "apps", "cli", "dist", "wordie.js");
const SERVER = join(ROOT, "apps", "server", "dist", "wordie-server.js");
const WEB = join(ROOT, "apps", "web");

/** pnpm runs a script in the root, but paths are typed from the caller's folder. */
const CALLER = process.env.INIT_CWD ?? process.cwd();

/** Outside turbo, which can see neither the network nor the cache of past answers. */
function refreshPastAnswers() {
  tsx([join("scripts", "refresh.ts")], { cwd: WEB });
}

/**
 * @param {string} task
 * @param {string[]} args
 */
function runTests(task, args) {
  process.env.WORDIE_OFFLINE = "1";
  const builds = mkdtempSync(join(tmpdir(), "wordie-site-"));
  process.on("exit", () => rmSync(builds, { recursive: true }));
  // The site's tests and the tooling's share their builds of it.
  process.env.WORDIE_TEST_BUILDS ||= builds;
  // Each runner already uses every core.
  turbo([task, "--concurrency=1", "--continue=dependencies-successful", ...args]);
}

/** @type {Record<string, (args: string[]) => unknown>} */
const COMMANDS = {
  async play(args) {
    if (!existsSync(CLI)) console.error("Building Wordie...");
    turbo(["build", "--filter=@wordie/cli"], { quiet: true });
    // In this process, so that the game owns the terminal and its signals.
    process.chdir(CALLER);
    process.argv = [process.execPath, CLI, ...args];
    await import(pathToFileURL(CLI).href);
  },
  build(args) {
    refreshPastAnswers();
    turbo(["build", ...args]);
  },
  async site() {
    refreshPastAnswers();
    console.error("Building the site...");
    turbo(["build", "--filter=@wordie/server"], { quiet: true });
    // In this process, so that a signal lets the server stop gracefully.
    process.chdir(CALLER);
    process.argv = [process.execPath, SERVER];
    await import(pathToFileURL(SERVER).href);
  },
  test: (args) => runTests("test", args),
  "test:slow": (args) => runTests("test:slow", args),
  typecheck(args) {
    turbo(["typecheck", ...args]);
  },
  structure() {
    tsx([join("tooling", "structure", "index.ts")]);
  },
  api(args) {
    turbo(["build", "--filter=./packages/*"], { quiet: true });
    const extractor = join("node_modules", "@microsoft", "api-extractor", "bin", "api-extractor");
    const config = join("api", "api-extractor.json");
    node([extractor, "run", "--config", config, ...args], { cwd: join(ROOT, "tooling") });
  },
  bench(args) {
    process.env.WORDIE_OFFLINE = "1";
    turbo(["build", "--filter=./apps/*"], { quiet: true });
    tsx([join(ROOT, "tooling", "bench", "index.ts"), ...args], { cwd: CALLER });
  },
  check(args) {
    process.env.WORDIE_OFFLINE = "1";
    turbo(["build", "--filter=@wordie/cli"], { quiet: true });
    tsx([join(ROOT, "tooling", "checks", "index.ts"), ...args], { cwd: CALLER });
  },
};

const [name = "", ...args] = process.argv.slice(2);
const command = COMMANDS[name];
if (!command) throw new Error(`Choose one of: ${Object.keys(COMMANDS).join(", ")}.`);
// `pnpm play -- --hard` passes the dashes on.
await command(args[0] === "--" ? args.slice(1) : args);
