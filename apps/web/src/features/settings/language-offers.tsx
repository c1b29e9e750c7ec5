/** Most visits are offered no other language, so the offers are fetched only when one is due. */
import { LANGUAGES } from "@wordie/core/rules";
import { languageHere, languages } from "../../platform/storage/preferences.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

const load = () => import("./choose-language.tsx").catch(() => undefined);

/** For a player who was greeted in their browser's language, and has not chosen it themselves. */
export function EnglishInstead() {
  const { guessed, language } = useStored(languages);
  const isDue = guessed && language === languageHere();
  return useLoaded(isDue && "english", async () => (await load())?.englishButton());
}

/** For a player who has chosen none: a banner that offers the address's language, or the browser's. */
export function useOffer(ready: boolean) {
  const isOpen = useStored(languages).language === undefined && ready;
  const offer = useLoaded(isOpen && "offer", async () => {
    const liked = navigator.languages.map((tag) => tag.split("-")[0] ?? "");
    const language = languageHere() ?? liked.find((code) => LANGUAGES.includes(code)) ?? "en";
    return language !== "en" && (await load())?.offerOf(language);
  });
  return isOpen && offer;
}
