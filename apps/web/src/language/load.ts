import { nameOfGame, sitePagesText } from "@wordie/messages";
import { fixedMessages, translate } from "@wordie/messages/site-languages";
import { HOME } from "../site/routes.ts";
import { TRANSLATIONS } from "../ui/prerendered.tsx";

/** Where two messages have the same English, a route most likely has the one from these areas. */
const OF_ROUTES = /^(site-pages|site-coach|presets)\.|\.page\./;

const wayHome = () => sitePagesText.missing.play({ game: nameOfGame(HOME) });

export async function loadMessages(language: string): Promise<void> {
  const [builtWayHome, around] = [wayHome(), sitePagesText.titleOf({ page: "\n" }).split("\n")];
  await translate(language);
  const fixed = fixedMessages();
  for (const { english, now } of [...fixed, ...fixed.filter(({ path }) => OF_ROUTES.test(path))]) {
    TRANSLATIONS.set(english, now);
  }
  TRANSLATIONS.set(builtWayHome, wayHome());
  const page = [...TRANSLATIONS].find(([english]) => around.join(english) === document.title)?.[1];
  document.title = page
    ? sitePagesText.titleOf({ page })
    : (TRANSLATIONS.get(document.title) ?? document.title);
}
