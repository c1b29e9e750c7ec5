import { stripVTControlCharacters } from "node:util";
import { printable } from "@wordie/core";
import { write } from "./print.ts";

/** Longer than any guess. The rest of such a line is dropped, so that memory stays bounded. */
const LONGEST_LINE = 1000;

/** How long a shortcut's key waits to become the first letter of a guess. */
const NEXT_LETTER_MILLISECONDS = 700;

export const YES = /^y(es)?$/i;
export const NO = /^(no?|q(uit)?)$/i;

export type Input = ReturnType<typeof openInput>;

/** Standard input, read no further than it is needed. A terminal does its own line editing. */
export function openInput() {
  const { stdin } = process;
  const isTerminal = stdin.isTTY === true;
  let unread = "";
  let ended = false;

  function readMore(milliseconds?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = milliseconds && setTimeout(() => settle(""), milliseconds);
      const settle = (text?: unknown) => {
        clearTimeout(timer);
        stdin.pause().off("data", settle).off("end", settle).off("error", settle);
        if (typeof text === "string") unread += text;
        else ended = true;
        resolve();
      };
      if (stdin.readableEnded) return settle();
      stdin.setEncoding("utf8").on("data", settle).on("end", settle).on("error", settle).resume();
    });
  }

  /** The next line without its surrounding spaces, or nothing at the end of the input. */
  async function line(): Promise<string | undefined> {
    // A carriage return at the very end may be half of a CRLF.
    while (!/\n|\r./.test(unread) && !ended) {
      if (unread.length > LONGEST_LINE) unread = unread.slice(0, LONGEST_LINE) + unread.slice(-1);
      await readMore();
    }
    if (unread === "") return undefined;
    const [whole = "", text = ""] = /^([^\r\n]*)(?:\r\n?|\n)?/.exec(unread) ?? [];
    unread = unread.slice(whole.length);
    // At a terminal, arrow keys arrive as escape sequences.
    return (isTerminal ? stripVTControlCharacters(text) : text).trim().slice(0, LONGEST_LINE);
  }

  return {
    isTerminal,
    line,
    /** Prompts for a line. Piped input is echoed, so that the output reads as a session. */
    async ask(prompt: string, show = write): Promise<string | undefined> {
      show(prompt);
      const answer = await line();
      if (!isTerminal || answer === undefined) show(`${printable(answer ?? "")}\n`);
      return answer;
    },
    /** As `ask`, in a terminal, but one of `keys` needs no Enter, unless more letters follow it. */
    async askKey(prompt: string, keys: readonly string[]): Promise<string | undefined> {
      const isKey = () => keys.includes(unread.toLowerCase());
      stdin.setRawMode(true);
      write(prompt);
      if (unread === "") await readMore();
      // Raw keys are not echoed, and raise no signal.
      const echoed = isKey() ? unread : "";
      write(echoed);
      if (echoed) await readMore(NEXT_LETTER_MILLISECONDS);
      stdin.setRawMode(false);
      if (unread.includes("\x03")) process.emit("SIGINT");
      if (unread.startsWith("\x04")) return undefined;
      if (isKey()) unread += "\n";
      unread = stripVTControlCharacters(unread)
        .replace(/\r\n?/g, "\n")
        .replace(/[^\P{Cc}\n]/gu, "");
      write(/.*\n?/.exec(unread.slice(echoed.length))?.[0] ?? "");
      return line();
    },
    /** Any one key, in a terminal. It is nothing for Esc, Ctrl-C, Ctrl-D or the end of the input. */
    async key(prompt: string): Promise<string | undefined> {
      stdin.setRawMode(true);
      write(prompt);
      await readMore();
      stdin.setRawMode(false);
      write("\n");
      const pressed = unread;
      unread = "";
      return ["", "\x1b", "\x03", "\x04"].includes(pressed) ? undefined : pressed.charAt(0);
    },
    putBack(text: string): void {
      unread = `${text}\n${unread}`;
    },
    /** What was typed ahead, for whoever reads the keys next. */
    takeUnread(): string {
      const text = unread;
      unread = "";
      return text;
    },
    close: () => void stdin.destroy(),
  };
}
