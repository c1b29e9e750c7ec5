"use client";

import { useEffect } from "react";
import { loadPastAnswers } from "../past-answers.ts";
import { pathTo } from "../routes.ts";
import { languageHere, languages } from "../storage/preferences.ts";
import { whenLoaded } from "../when-loaded.ts";

const LOOK_EVERY = 1000;

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(pathTo("sw.js"));
  const inUse = [languageHere(), languages.get().language, document.documentElement.lang];
  if (inUse.some((code) => code && code !== "en")) {
    void navigator.serviceWorker.ready.then(({ active }) =>
      active?.postMessage({ languages: inUse }),
    );
  }
  // A browser looks for a new release only when a page is opened, and an installed app seldom is.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}

/** Caches the site and the languages in use, but not while the page is busy fetching what its first guess needs. */
export function Offline() {
  useEffect(() => {
    if (process.env.NODE_ENV !== "production") return;
    return whenLoaded(() => {
      // Any visit then notices a new list, and the next deal has it in hand.
      void loadPastAnswers();
      // Over plain HTTP, or with storage blocked, there is no worker, and the site works online.
      register().catch(() => {});
    }, LOOK_EVERY);
  }, []);
  return null;
}
