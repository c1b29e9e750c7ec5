import { gameReaderText } from "@wordie/messages";
import { checked } from "@wordie/play";
import { type ParsedGame, parseGame } from "@wordie/play/game-reader";
import { WorkerPool } from "@wordie/play/workers";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { hintHref, hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { handleOf } from "../../platform/workers/connection.ts";
import { Button } from "../../ui/button.tsx";
import { InView, Notice, Progress } from "../../ui/notice.tsx";
import { Note } from "../../ui/panel.tsx";
import styles from "./game-reader.module.css";
import type { PictureTasks } from "./reader.worker.ts";

/** Apart from the coach's workers, so that a picture does not wait for the solver to load. */
const pool = new WorkerPool<PictureTasks>(() =>
  handleOf(new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" })),
);

/** Starts a worker while the player is still looking for the picture. */
const warmUpReader = () => pool.warmUp();

async function readFile(file: Blob): Promise<{ value?: ParsedGame; problem?: string }> {
  const read = await pool.run("read", { data: file }).catch(() => undefined);
  // The worker's end frees the picture's memory.
  pool.release();
  if (read?.value) return { value: read.value };
  return { problem: t.say(read?.problem ?? gameReaderText(t).site.failed()) };
}

interface GameInputHandlers {
  onParsed(parsed: ParsedGame): void;
  /** For a page that has a box of its own, whose text may only add to what is there. */
  onText?: ((text: string) => void) | undefined;
}

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.items[0]?.kind === "file";

/** Takes whatever is dropped or pasted anywhere on the page, and whatever is given to `take`. */
export function useGameInput({ onParsed, onText }: GameInputHandlers) {
  const [state, setState] = useState<{ busy?: boolean; problem?: string | undefined }>({});
  const latest = useRef<Blob | string>(undefined);
  const handlers = useRef({ onParsed });
  useEffect(() => void Object.assign(handlers.current, { onParsed }));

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
    if (value) handlers.current.onParsed(value);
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
      if (hasFiles(event)) warmUpReader();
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

interface GameInputProps {
  gameInput: ReturnType<typeof useGameInput>;
  /** Whether it is the first thing to do on the page, and so stands out and explains itself. */
  leads?: boolean;
}

/** The button that chooses a screenshot, and what became of the last file or paste. */
export function GameInput({ gameInput: { busy, problem, take }, leads }: GameInputProps) {
  const picker = useRef<HTMLInputElement>(null);
  const text = gameReaderText(t).site;

  // A picture that is pasted gives no warning, and the worker takes as long to start as to read.
  useEffect(() => {
    if (leads) warmUpReader();
  }, [leads]);

  function choose() {
    warmUpReader();
    picker.current?.click();
  }

  function onChosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) take(file);
    // Or the same file could not be chosen twice.
    input.value = "";
  }

  return (
    <div className={styles.gameInput}>
      <Button variant={leads ? "primary" : "plain"} onClick={choose}>
        {text.choose()}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="image/png,image/jpeg"
        hidden
        onChange={({ target }) => onChosen(target)}
      />
      {leads && <Note>{text.ways()}</Note>}
      {busy && <Progress label={text.reading()} />}
      {problem && (
        <InView key={problem}>
          <Notice problem>{problem}</Notice>
        </InView>
      )}
    </div>
  );
}

/** The tab's own storage carries a game between pages, as an address must not give it away. */
const KEY = "wordie-parsed";

/** Opens a page on this game, unless the browser blocks storage. */
export function openWithGame(
  route: "review" | "solve" | "hint",
  parsed: ParsedGame,
  replace = false,
): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(parsed));
  } catch {
    return false;
  }
  location[replace ? "replace" : "assign"](route === "hint" ? hintHref() : hrefOf(route));
  return true;
}

function takePassedGame(): ParsedGame | null {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Takes the game that the page before passed on, if it did. */
export function usePassedGame(onParsed: (parsed: ParsedGame) => void): void {
  const arrive = useEffectEvent(onParsed);
  useEffect(() => {
    const parsed = takePassedGame();
    if (parsed) arrive(parsed);
  }, []);
}
