import { GAMES } from "@wordie/core";
import { LANGUAGES } from "@wordie/core/rules";
import { english, loadTranslator, siteLanguageText } from "@wordie/messages/site";
import { addressOf } from "../../platform/routes.ts";
import { languageHere, languages } from "../../platform/storage/preferences.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

/** The page starts again in another language, with none of what its history entry had kept. */
function restartAt(address: string): void {
  history.replaceState(null, "", address);
  location.reload();
}

/** From the menu. On a game's route it opens that game's daily in the language. */
export function chooseLanguage(language: string): void {
  languages.set({ ...languages.get(), language, guessed: undefined });
  const address = new URL(location.href);
  address.searchParams.delete("language");
  const isGame = GAMES.some((game) => addressOf(game) === address.pathname);
  restartAt(isGame ? address.pathname : address.href);
}

/** From the offer of a first visit. The address stays, and so does any game that it names. */
function acceptLanguage(language: string): void {
  languages.set({ ...languages.get(), language, guessed: undefined });
  if (location.search) location.reload();
  else restartAt(location.href);
}

export function chooseInterface(language: string | undefined): void {
  languages.set({ ...languages.get(), interface: language });
  location.reload();
}

/** A banner in the language that it offers. */
async function offerOf(language: string) {
  const { offer, accept, decline } = siteLanguageText(await loadTranslator(language));
  return (
    <div lang={language}>
      <p>{offer()}</p>
      <Button variant="primary" onClick={() => acceptLanguage(language)}>
        {accept()}
      </Button>
      <Button onClick={() => languages.set({ ...languages.get(), language: "en" })}>
        {decline()}
      </Button>
    </div>
  );
}

/** For a player who was greeted in their browser's language, and has not chosen it themselves. */
export function EnglishInstead() {
  const { guessed, language } = useStored(languages);
  if (!guessed || language !== languageHere()) return null;
  return (
    <Button lang="en" onClick={() => acceptLanguage("en")}>
      {siteLanguageText(english).accept()}
    </Button>
  );
}

/** For a player who has chosen none: a banner that offers the address's language, or the browser's. */
export function useOffer(ready: boolean) {
  const isOpen = useStored(languages).language === undefined && ready;
  const offer = useLoaded(isOpen && "offer", async () => {
    const liked = navigator.languages.map((tag) => tag.split("-")[0] ?? "");
    const language = languageHere() ?? liked.find((code) => LANGUAGES.includes(code)) ?? "en";
    return language !== "en" && offerOf(language);
  });
  return isOpen && offer;
}
