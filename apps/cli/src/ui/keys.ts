import { EventEmitter } from "node:events";
import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";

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
export function decodeKeys(onKey: (key: Key) => void): (input: string) => void {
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
