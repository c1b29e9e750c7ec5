import { LANGUAGES, nameOfLanguage } from "@wordie/core/internal";
import { siteLanguageText as text } from "@wordie/messages";
import { languageHere, languages } from "../settings/language.ts";
import { Select } from "../ui/field.tsx";
import { chooseInterface, chooseLanguage } from "./choose.ts";

export function LanguageFields() {
  const options = LANGUAGES.map((code) => [code, nameOfLanguage(code)] as const);
  const [language, own] = [languageHere() ?? "en", languages.get().interface];
  return (
    <>
      <Select
        label={text.language()}
        value={language}
        options={options}
        onChange={chooseLanguage}
      />
      {(language !== "en" || own) && (
        <Select
          label={text.interface()}
          value={own}
          options={[[undefined, text.sameLanguage()], ...options]}
          onChange={chooseInterface}
        />
      )}
    </>
  );
}
