import { extraLetters, type InLanguage, withExtraLetters } from "@wordie/core/rules";
import { useEffectEvent, useLayoutEffect } from "react";

export interface Keys {
  /** English unless given. */
  rules?: InLanguage;
  /** Whether letters are waiting for Enter. */
  typing: boolean;
  /** A letter, a pasted word, or a space for a blank. */
  onLetters(letters: string): void;

  onErase(): void;
  onEnter(): void;
  onCoach(): void;
  onRecap(): void;
}

/** Goes by the letter printed on the key, not by where the key is, so any layout works. */
function actionOf(key: string, keys: Keys): (() => void) | undefined {
  const letter = withExtraLetters(key, keys.rules ?? {});
  if (/^[\p{L}\p{M} _]$/u.test(letter)) return () => keys.onLetters(letter);
  const named = { Backspace: keys.onErase, Enter: keys.onEnter, "?": keys.onCoach };
  return { ...named, "=": keys.onRecap }[key];
}

/** Outside a text box, some browsers give the bare letter after a dead key, and not the accented one. */
function afterDeadKey(key: string, { rules = {} }: Keys): string {
  return extraLetters(rules).find((own) => own.normalize("NFD")[0] === key.toLowerCase()) ?? key;
}

const isCovered = () => document.querySelector("dialog[open]") !== null;

/** The physical keyboard, and pasting. Shortcuts and open dialogs keep their keys. */
export function useKeys(keys: Keys): void {
  const find = useEffectEvent((key: string, dead: boolean) =>
    actionOf(dead ? afterDeadKey(key, keys) : key, keys),
  );
  const paste = useEffectEvent(keys.onLetters);
  const isTyping = useEffectEvent(() => keys.typing);
  // Before the paint, so that no key is lost on a row that can be seen.
  useLayoutEffect(() => {
    // A clicked button keeps the focus, but only one reached by keyboard should answer to Enter.
    let pointing = false;
    let aimed = true;
    let inDialog = false;
    let dead = false;

    function onKeyDown(event: KeyboardEvent) {
      pointing = false;
      inDialog = isCovered();
      const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
      const action = find(key, dead);
      if (key !== "Shift") dead = key === "Dead";
      const isShortcut = (ctrlKey || metaKey || altKey) && !event.getModifierState("AltGraph");
      if (!action || isShortcut || inDialog) return;
      const control = target instanceof Element && target.closest<HTMLElement>("a, button");
      if (control && aimed && (key === "Enter" || key === " ")) return;
      event.preventDefault();
      if (control && key !== "=") control.blur();
      if (!repeat || key === "Backspace") action();
    }

    function onPaste({ clipboardData }: ClipboardEvent) {
      const word = clipboardData?.getData("text").trim() ?? "";
      if (!isCovered() && /^[\p{L}\p{M}]+$/u.test(word)) paste(word);
    }

    const stop = new AbortController();
    const options = { signal: stop.signal };
    const point = () => {
      pointing = true;
      aimed = false;
      inDialog = isCovered();
    };
    // Once a click or a key has had its effects, such as a dialog handing back the focus.
    const release = () =>
      setTimeout(() => {
        pointing = false;
        inDialog = isCovered();
      });
    // The focus that a dialog hands back is as it was left, but a word being typed comes first.
    const aim = () => {
      if (!isCovered()) aimed = inDialog ? aimed && !isTyping() : !pointing;
      inDialog = isCovered();
    };
    addEventListener("pointerdown", point, options);
    addEventListener("click", release, options);
    addEventListener("keyup", release, options);
    addEventListener("focusin", aim, options);
    addEventListener("keydown", onKeyDown, options);
    addEventListener("paste", onPaste, options);
    return () => stop.abort();
  }, []);
}
