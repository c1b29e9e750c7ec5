import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import headless from "@xterm/headless";
import { bundle, PACKAGE } from "./bundle.ts";
import { svgOf } from "./svg.ts";

// Plays a game in a real pty, and draws the screen for the README.
const KEYS = "crane\rdirty\r???per";
const LAST_TO_SHOW = /guess is[\s\S]*Enter guess/;
const PATIENCE = 30_000;

const folder = mkdtempSync(join(tmpdir(), "wordie-picture-"));
await bundle(folder);

const size = { cols: 80, rows: 24 };
const screen = new headless.Terminal({ ...size, allowProposedApi: true });
const env = { ...process.env, WORDIE_HOME: folder, WORDIE_OFFLINE: "1", FORCE_COLOR: "1" };
const args = [join(folder, "wordie.js"), "--yes", "--word", "perky"];
const game = spawn(process.execPath, args, { ...size, env: { ...env, TERM: "xterm-256color" } });
game.onData((data) => screen.write(data));

async function waitFor(wanted: RegExp): Promise<void> {
  const line = (_: unknown, row: number) => screen.buffer.active.getLine(row)?.translateToString();
  const deadline = Date.now() + PATIENCE;
  while (!wanted.test(Array.from({ length: size.rows }, line).join("\n"))) {
    if (Date.now() > deadline) throw new Error(`The screen never showed ${wanted}.`);
    await pause(50);
  }
}

try {
  await waitFor(/give up/);
  game.write(KEYS);
  await waitFor(LAST_TO_SHOW);
  await pause(500);
  const images = join(PACKAGE, "..", "..", "docs", "images");
  mkdirSync(images, { recursive: true });
  const theme = { background: "#16181d", text: "#e6e6e6" };
  writeFileSync(join(images, "terminal.svg"), svgOf(screen, theme));
} finally {
  game.kill();
  rmSync(folder, { recursive: true, force: true });
}
