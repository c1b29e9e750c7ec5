import { checked } from "@wordie/play";
import { type ParsedGame, parseGame } from "@wordie/play/game-reader";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { readFile, readyReader } from "./reader.ts";

export interface Takers {
  onBrought(parsed: ParsedGame): void;
  /** For a page that has a box of its own, whose text may only add to what is there. */
  onText?: ((text: string) => void) | undefined;
}

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.items[0]?.kind === "file";

/** Takes whatever is dropped or pasted anywhere on the page, and whatever is given to `take`. */
export function useDoor({ onBrought, onText }: Takers) {
  const [state, setState] = useState<{ busy?: boolean; problem?: string | undefined }>({});
  const latest = useRef<Blob | string>(undefined);
  const takers = useRef({ onBrought });
  useEffect(() => void Object.assign(takers.current, { onBrought }));

  async function take(given: Blob | string) {
    latest.current = given;
    if (typeof given === "string" && onText) {
      setState({});
      return onText(given);
    }
    setState({ busy: true });
    const { value, problem } =
      typeof given === "string" ? checked(t, () => parseGame(given)) : await readFile(given);
    if (latest.current !== given) return;
    setState({ problem });
    if (value) takers.current.onBrought(value);
  }

  const arrive = useEffectEvent((event: Event, data: DataTransfer | null) => {
    const text = data?.getData("text/plain").trim() ?? "";
    // A box takes one line itself, but would run several together.
    const isForBox = event.target instanceof HTMLInputElement && !text.includes("\n");
    const given = data?.files[0] ?? (!isForBox && text);
    if (!given || document.querySelector(":modal")) return;
    event.preventDefault();
    take(given);
  });

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const allow = (event: DragEvent) => {
      event.preventDefault();
      if (hasFiles(event)) readyReader();
    };
    addEventListener("dragover", allow, { signal });
    addEventListener("drop", (event) => arrive(event, event.dataTransfer), { signal });
    document.addEventListener("paste", (event) => arrive(event, event.clipboardData), { signal });
    // A refusal is old news once the player has typed a game instead.
    addEventListener("submit", () => setState(({ busy }) => ({ busy })), { signal });
    return () => leaving.abort();
  }, []);

  return { ...state, take };
}
