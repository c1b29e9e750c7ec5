import { spawn } from "@lydell/node-pty";
import headless from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { commandFor, type Launch } from "./run.ts";

type Size = { columns?: number; rows?: number };

/** Runs any program in a real pty, and shows its output on an emulated screen. */
export function openProgram(file: string, { args, cwd, env }, { columns = 80, rows = 24 }: Size) {
  const screen = new headless.Terminal({ cols: columns, rows, allowProposedApi: true });
  const pty = spawn(file, args, { cols: columns, rows, cwd, env });
  let output = "";
  let running = true;
  pty.onData((data) => {
    output += data;
    screen.write(data);
  });
  screen.onData((reply) => running && pty.write(reply));
  const exited = new Promise<{ exitCode: number; signal?: number }>((resolve) =>
    pty.onExit((exit) => {
      running = false;
      screen.write("", () => resolve(exit));
    }),
  );
  onTestFinished(() => void (running && pty.kill("SIGKILL")));

  const linesFrom = (top: number) => {
    const buffer = screen.buffer.active;
    const line = (_, i) => buffer.getLine(top + i)?.translateToString(true) ?? "";
    return Array.from({ length: buffer.length - top }, line).join("\n");
  };
  const text = () => linesFrom(screen.buffer.active.baseY);
  return {
    pty,
    screen,
    exited,
    /** What is on the screen now. */
    text,
    /** The screen with its scrollback. */
    history: () => linesFrom(0),
    /** Every byte written so far. */
    output: () => output,
    type: (keys: string) => pty.write(keys),
    resize(newColumns: number, newRows: number) {
      screen.resize(newColumns, newRows);
      pty.resize(newColumns, newRows);
    },
    /** Waits until the screen shows this, and gives the screen. */
    sees: (wanted: string | RegExp) =>
      vi.waitFor(
        () => {
          const shown = text();
          if (typeof wanted === "string" ? shown.includes(wanted) : wanted.test(shown))
            return shown;
          throw new Error(`The screen never showed ${wanted}:\n${shown}`);
        },
        { timeout: 60_000, interval: 20 },
      ),
  };
}

/** Runs `wordie` in a real pty, 80x24 unless told otherwise. */
export function openTerminal(args: string[], launch: Launch & Size = {}) {
  return openProgram(process.execPath, commandFor(args, launch), launch);
}
