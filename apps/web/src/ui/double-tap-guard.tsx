"use client";

import { useEffect } from "react";

const DOUBLE_TAP = { milliseconds: 450, pixels: 24 };

/**
 * A tap may close a dialog or deal a game, and so put another control under the finger. The second
 * half of a double tap was not meant for that one, and is dropped. iOS does not count clicks.
 */
export function TapGuard() {
  useEffect(() => {
    let last: { control: Element; x: number; y: number; at: number } | undefined;
    function onClick(event: MouseEvent) {
      const { target, detail, clientX: x, clientY: y, timeStamp: at } = event;
      // A click made by a key has no place.
      if (detail === 0 || !(target instanceof Element)) return;
      const stray =
        last &&
        at - last.at < DOUBLE_TAP.milliseconds &&
        Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels &&
        !last.control.contains(document.elementFromPoint(last.x, last.y));
      if (stray) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else last = { control: target.closest("a, button, label") ?? target, x, y, at };
    }
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, []);
  return null;
}
