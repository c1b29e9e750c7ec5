import { LANGUAGES } from "@wordie/core/rules";
import { languageHere, languages } from "../../platform/language.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** For a player who has chosen none: a banner that offers the address's language, or the browser's. */
export function useOffer(ready: boolean) {
  const isOpen = useStored(languages).language === undefined && ready;
  const offer = useLoaded(isOpen && "offer", async () => {
    const liked = navigator.languages.map((tag) => tag.split("-")[0] ?? "");
    const language = languageHere() ?? liked.find((code) => LANGUAGES.includes(code)) ?? "en";
    return language !== "en" && (await import("./offer.tsx")).offerOf(language);
  });
  return isOpen && offer;
}
