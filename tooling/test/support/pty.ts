import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { expect } from "@playwright/test";
import headless from "@xterm/headless";
import { CHECKOUT } from "./checkout.ts";

const SIZE = { cols: 80, rows: 24 };

/** The built command line in a real pty, for a browser's test. That test must `close` it. */
export function openTerminal(home: string, args: string[]) {
  mkdirSync(home, { recursive: true });
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, TERM: "xterm-256color", WORDIE_HOME: home, WORDIE_OFFLINE: "1" };
  const bin = join(CHECKOUT, "apps", "cli", "dist", "wordie.js");
  const pty = spawn(process.execPath, [bin, ...args], { ...SIZE, cwd: home, env });
  const screen = new headless.Terminal({ ...SIZE, allowProposedApi: true });
  let isRunning = true;
  pty.onData((data) => screen.write(data));
  screen.onData((reply) => isRunning && pty.write(reply));
  const exited = new Promise<number>((resolve) =>
    pty.onExit(({ exitCode }) => {
      isRunning = false;
      resolve(exitCode);
    }),
  );
  function text(): string {
    const buffer = screen.buffer.active;
    const lineAt = (row: number) => buffer.getLine(buffer.baseY + row)?.translateToString(true);
    return Array.from({ length: SIZE.rows }, (_, row) => lineAt(row)).join("\n");
  }
  return {
    exited,
    type: (keys: string) => pty.write(keys),
    /** Waits until the screen shows this, and gives the match. */
    async sees(wanted: RegExp): Promise<RegExpExecArray> {
      let shown = "";
      const read = () => {
        shown = text();
        return shown;
      };
      await expect.poll(read, { intervals: [30] }).toMatch(wanted);
      return wanted.exec(shown) as RegExpExecArray;
    },
    close: () => void (isRunning && pty.kill("SIGKILL")),
  };
}
