import { GAMES } from "@wordie/core";
import { languages } from "../../platform/language.ts";
import { hrefOf } from "../../platform/routes.ts";

/** The page starts again in another language, with none of what its history entry had kept. */
function restartAt(address: string): void {
  history.replaceState(null, "", address);
  location.reload();
}

/** From the menu. On a game's route it opens that game's daily in the language. */
export function chooseLanguage(language: string): void {
  languages.set({ ...languages.get(), language });
  const address = new URL(location.href);
  address.searchParams.delete("language");
  const isGame = GAMES.some((game) => hrefOf(game) === address.pathname);
  restartAt(isGame ? address.pathname : address.href);
}

/** From the offer of a first visit. The address stays, and so does any game that it names. */
export function acceptLanguage(language: string): void {
  languages.set({ ...languages.get(), language });
  if (location.search) location.reload();
  else restartAt(location.href);
}

export function chooseInterface(language: string | undefined): void {
  languages.set({ ...languages.get(), interface: language });
  location.reload();
}
