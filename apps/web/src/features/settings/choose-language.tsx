import { GAMES } from "@wordie/core";
import { english, loadTranslator, siteLanguageText } from "@wordie/messages/site";
import { addressOf } from "../../platform/routes.ts";
import { languages } from "../../platform/storage/preferences.ts";
import { Button } from "../../ui/button.tsx";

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
export async function offerOf(language: string) {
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

export function englishButton() {
  return (
    <Button lang="en" onClick={() => acceptLanguage("en")}>
      {siteLanguageText(english).accept()}
    </Button>
  );
}
