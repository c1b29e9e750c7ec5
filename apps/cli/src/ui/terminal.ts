import { EventEmitter } from "node:events";
import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import { STATUS } from "../platform/errors.ts";
import { drawable } from "./palette.ts";

export interface Key {
  /** `text`, `paste`, `enter`, `ctrl-u`, or one of readline's names, such as `up`. */
  name: string;
  /** The character typed, or all that was pasted. */
  text: string;
}

/** How long a lone Escape waits to become an arrow key. */
const ESCAPE_MILLISECONDS = 100;
const LONGEST_PASTE = 1000;

function keyOf(text: string | undefined, { name = "", ctrl, meta }: Keypress): Key {
  if (name === "return") return { name: "enter", text: "" };
  if (ctrl) return { name: `ctrl-${name}`, text: "" };
  if (meta && name !== "escape") return { name: `alt-${name}`, text: "" };
  return text && text >= " " && text !== "\x7f" ? { name: "text", text } : { name, text: "" };
}

/** Gives a function that turns what a terminal sends into keys. A paste is one key. */
function decodeKeys(onKey: (key: Key) => void): (input: string) => void {
  const source = new EventEmitter();
  const timing = { escapeCodeTimeout: ESCAPE_MILLISECONDS };
  emitKeypressEvents(source as NodeJS.ReadableStream, timing as unknown as Interface);
  let pasted: string | undefined;
  source.on("keypress", (text: string | undefined, press: Keypress) => {
    const key = keyOf(text, press);
    if (key.name === "paste-start") {
      pasted = "";
    } else if (pasted === undefined || key.name === "ctrl-c") {
      onKey(key);
    } else if (key.name === "paste-end") {
      onKey({ name: "paste", text: pasted.trim() });
      pasted = undefined;
    } else if (pasted.length < LONGEST_PASTE) {
      pasted += key.text || " ";
    }
  });
  // A letter and its accent may come apart, and Hangman would play the letter at once.
  return (input) => void source.emit("data", input.normalize());
}

/** A key's name in a menu, where a letter means the same in either case. */
export function nameOf({ name, text }: Key): string {
  return name === "text" ? text.toLowerCase() : name;
}

export interface Size {
  columns: number;
  rows: number;
}

type Listener = Parameters<NodeJS.EventEmitter["on"]>[1];

export type Terminal = ReturnType<typeof takeTerminal>;

/** The alternate screen, which leaves the scrollback alone; no cursor or wrapping; marked pastes. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR = "\x1b[H\x1b[2J";
const HAS_JOBS = process.platform !== "win32";

/**
 * Takes the whole screen and the keyboard, and gives them back however the program ends.
 * `onLeave` runs once they are given back for good.
 */
export function takeTerminal(typedAhead: string, onLeave: () => void) {
  const { stdin, stdout } = process;
  let keys: Key[] = [];
  let wake: (() => void) | undefined;
  let paint: (size: Size) => string[] = () => [];
  let shown: string[] | undefined;
  let taken = false;

  function size(): Size {
    return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
  }

  /** Rewrites only the lines that changed, in one write, so that nothing flickers. */
  function draw(): void {
    if (!taken) return;
    const lines = paint(size()).slice(0, size().rows).map(drawable);
    let output = shown ? "" : CLEAR;
    for (let row = 0; row < Math.max(lines.length, shown?.length ?? 0); row++) {
      const line = lines[row] ?? "";
      if (line !== (shown?.[row] ?? "")) output += `\x1b[${row + 1};1H\x1b[2K${line}`;
    }
    shown = lines;
    if (output) stdout.write(output);
  }

  function redraw(): void {
    shown = undefined;
    draw();
  }

  function take(): void {
    stdin.setRawMode(true);
    stdout.write(ENTER);
    taken = true;
  }

  function giveBack(): void {
    if (!taken) return;
    taken = false;
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  }

  /** A shell may have reset the terminal, or the window changed size, while we were stopped. */
  function resume(): void {
    giveBack();
    take();
    redraw();
    process.kill(process.pid, "SIGWINCH");
  }

  /** 0 stops the whole job, as the terminal would: a launcher must not be left waiting. */
  function suspend(pid: number): void {
    giveBack();
    process.off("SIGTSTP", stopAlone).off("SIGCONT", resume);
    process.kill(pid, "SIGTSTP");
    process.on("SIGTSTP", stopAlone).on("SIGCONT", resume);
    resume();
  }
  const stopAlone = () => suspend(process.pid);

  function press(key: Key): void {
    if (key.name === "ctrl-c") process.exit(STATUS.interrupted);
    else if (key.name === "ctrl-z" && HAS_JOBS) suspend(0);
    else if (key.name === "ctrl-l") redraw();
    else keys.push(key);
    wake?.();
  }

  function dieOf(signal: NodeJS.Signals): void {
    close();
    // Windows can send no signal but the one that ends a process.
    process.kill(process.pid, HAS_JOBS ? signal : "SIGTERM");
  }

  const feed = decodeKeys(press);
  const hangUp = () => dieOf("SIGHUP");
  const listeners: [NodeJS.EventEmitter, string, Listener][] = [
    [stdin, "data", feed],
    [stdin, "end", hangUp],
    [stdout, "resize", redraw],
    [process, "exit", close],
    [process, "uncaughtException", close],
    [process, "SIGTERM", dieOf],
    [process, "SIGHUP", dieOf],
  ];
  if (HAS_JOBS) {
    listeners.push([process, "SIGQUIT", dieOf], [process, "SIGTSTP", stopAlone]);
    listeners.push([process, "SIGCONT", resume]);
  }

  function release(): void {
    for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
    giveBack();
  }

  function close(): void {
    const wasTaken = taken;
    release();
    if (wasTaken) onLeave();
  }

  function open(): void {
    // First, so that a crash is reported on the screen that stays.
    for (const [emitter, event, listener] of listeners) emitter.prependListener(event, listener);
    take();
    stdin.setEncoding("utf8").resume();
  }

  // A terminal that has gone away fails every call, and then sends SIGHUP.
  stdin.on("error", () => setImmediate(hangUp));
  open();
  feed(typedAhead);

  return {
    draw,
    close,
    /** Gives the ordinary screen and the keyboard to a task, until it is done. */
    async lend(task: () => Promise<void>): Promise<void> {
      release();
      stdin.pause();
      // The program may end before the task does.
      process.once("exit", onLeave);
      await task();
      process.off("exit", onLeave);
      shown = undefined;
      open();
    },
    /** Sets what is drawn from now on. It is drawn when the program next waits for a key. */
    show(painter: typeof paint): void {
      paint = painter;
    },
    async key(): Promise<Key> {
      for (;;) {
        const key = keys.shift();
        if (key) return key;
        draw();
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    },
    /** Forgets keys that were meant for what was shown before. */
    dropKeys(meantForBefore: (key: Key) => boolean): void {
      keys = keys.filter((key) => !meantForBefore(key));
    },
  };
}
