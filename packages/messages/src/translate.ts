import { speaking } from "./language.ts";

type Message = (values?: object) => string;
/** Messages under their paths, such as `site-game.keys.enter`. */
type Translation = Readonly<Record<string, Message | undefined>>;

/** One app's areas, as the rest of it imports them, and a way to load each translation. */
export interface Catalogues {
  areas: object;
  translations: Record<string, () => Promise<{ default: Translation }>>;
}

interface Place {
  holder: Record<string, Message>;
  key: string;
  path: string;
  english: Message;
}

function placesIn(holder: object, prefix = ""): Place[] {
  return Object.entries(holder).flatMap(([key, entry]) =>
    typeof entry === "function"
      ? { holder: holder as Place["holder"], key, path: prefix + key, english: entry }
      : placesIn(entry, `${prefix}${key}.`),
  );
}

export function translatorOf({ areas, translations }: Catalogues) {
  const places = placesIn(areas);
  const load = async (language: string) => (await translations[language]?.())?.default ?? {};
  return {
    /** A language's messages, without changing any. */
    load,

    /** Has every `areaText` function answer in this language, or in English where it has nothing. */
    async translate(language: string): Promise<void> {
      const translation: Translation = await load(language);
      for (const { holder, key, path, english } of places)
        holder[key] = translation[path] ?? english;
      speaking.language = language;
    },

    /** The messages that take no values, each as it is in English and as it is now. */
    fixedMessages: () =>
      places
        .filter(({ english }) => english.length === 0)
        .map(({ holder, key, path, english }) => ({
          path,
          english: english(),
          now: holder[key]?.() ?? "",
        })),
  };
}
