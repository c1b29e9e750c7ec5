import { LANGUAGES, nameOfLanguage } from "@wordie/core/rules";
import { languageHere, languages } from "../../platform/language.ts";
import { t } from "../../platform/translator.ts";
import { Select } from "../../ui/field.tsx";
import { chooseInterface, chooseLanguage } from "./choose.ts";

export function LanguageFields() {
  const options = LANGUAGES.map((code) => [code, nameOfLanguage(code)] as const);
  const [language, own] = [languageHere() ?? "en", languages.get().interface];
  return (
    <>
      <Select
        label={t.siteLanguage.language()}
        value={language}
        options={options}
        onChange={chooseLanguage}
      />
      {(language !== "en" || own) && (
        <Select
          label={t.siteLanguage.interface()}
          value={own}
          options={[[undefined, t.siteLanguage.sameLanguage()], ...options]}
          onChange={chooseInterface}
        />
      )}
    </>
  );
}
