import { LANGUAGES, nameOfLanguage } from "@wordie/core/rules";
import { hrefOf, pathTo, TOOLS } from "../../platform/routes.ts";
import { languageHere, languages } from "../../platform/storage/preferences.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Radios, Select, Switch } from "../../ui/field.tsx";
import { LinkList } from "../../ui/link-list.tsx";
import { MessageWithElement } from "../../ui/message-with-element.tsx";
import { ListsInUse } from "../../ui/word-sources.tsx";
import { appearance } from "./appearance.ts";
import { chooseInterface, chooseLanguage } from "./choose-language.tsx";
import styles from "./settings-dialog.module.css";

function LanguageFields() {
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

const THEMES = ["system", "light", "dark"] as const;

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const look = useStored(appearance);
  return (
    <Dialog title={t.site.menu()} onClose={onClose}>
      <LinkList
        links={TOOLS.map((route) => ({
          href: hrefOf(route),
          name: t.site.tool[route](),
          purpose: t.siteMenu.purpose[route](),
        }))}
      />
      <LanguageFields />
      <Radios
        label={t.siteMenu.theme()}
        value={look.theme}
        options={THEMES.map((theme) => [theme, t.siteMenu.themes[theme]()])}
        onChange={(theme) => appearance.set({ ...look, theme })}
      />
      <Switch
        label={t.siteMenu.highContrast()}
        note={t.siteMenu.highContrastNote()}
        checked={look.highContrast}
        onChange={(highContrast) => appearance.set({ ...look, highContrast })}
      />
      <Switch
        label={t.siteMenu.gentle()}
        note={t.siteMenu.gentleNote()}
        checked={look.gentle === true}
        onChange={(gentle) => appearance.set({ ...look, gentle })}
      />
      <div className={styles.about}>
        <h3>{t.siteMenu.about()}</h3>
        <p>
          <ListsInUse />
        </p>
        <p>{t.siteMenu.privacy()}</p>
        <p>
          <MessageWithElement message={(link) => t.siteMenu.credits({ link })}>
            <a href={pathTo("NOTICE.txt")}>{t.siteMenu.creditsLink()}</a>
          </MessageWithElement>
        </p>
        <p>{t.sitePrint.notAffiliated()}</p>
      </div>
    </Dialog>
  );
}
