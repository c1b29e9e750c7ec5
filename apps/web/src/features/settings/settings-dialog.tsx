import { LANGUAGES, nameOfLanguage } from "@wordie/core/rules";
import { siteLanguageText, siteMenuText, sitePrintText } from "@wordie/messages/site";
import { pathTo } from "../../platform/routes.ts";
import { languageHere, languages } from "../../platform/storage/preferences.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Radios, Select, Switch } from "../../ui/field.tsx";
import { MessageWithElement } from "../../ui/message-with-element.tsx";
import { ListsInUse } from "../../ui/word-sources.tsx";
import { SyncLink } from "../sync/sync-link.tsx";
import { appearance } from "./appearance.ts";
import { chooseInterface, chooseLanguage } from "./choose-language.tsx";
import { GameSettings, LayoutField } from "./game-settings.tsx";
import styles from "./settings-dialog.module.css";

function LanguageFields() {
  const options = LANGUAGES.map((code) => [code, nameOfLanguage(code)] as const);
  const [language, own] = [languageHere() ?? "en", languages.get().interface];
  return (
    <>
      <Select
        label={siteLanguageText(t).language()}
        value={language}
        options={options}
        onChange={chooseLanguage}
      />
      {(language !== "en" || own) && (
        <Select
          label={siteLanguageText(t).interface()}
          value={own}
          options={[[undefined, siteLanguageText(t).sameLanguage()], ...options]}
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
    <Dialog title={t.site.settings()} onClose={onClose}>
      <GameSettings />
      <LayoutField />
      <LanguageFields />
      <Radios
        label={siteMenuText(t).theme()}
        value={look.theme}
        options={THEMES.map((theme) => [theme, siteMenuText(t).themes[theme]()])}
        onChange={(theme) => appearance.set({ ...look, theme })}
      />
      <Switch
        label={siteMenuText(t).highContrast()}
        note={siteMenuText(t).highContrastNote()}
        checked={look.highContrast}
        onChange={(highContrast) => appearance.set({ ...look, highContrast })}
      />
      <Switch
        label={siteMenuText(t).gentle()}
        note={siteMenuText(t).gentleNote()}
        checked={look.gentle === true}
        onChange={(gentle) => appearance.set({ ...look, gentle })}
      />
      <SyncLink />
      <div className={styles.about}>
        <h3>{siteMenuText(t).about()}</h3>
        <p>
          <ListsInUse />
        </p>
        <p>{siteMenuText(t).privacy()}</p>
        <p>
          <MessageWithElement message={(link) => siteMenuText(t).credits({ link })}>
            <a href={pathTo("NOTICE.txt")}>{siteMenuText(t).creditsLink()}</a>
          </MessageWithElement>
        </p>
        <p>{sitePrintText(t).notAffiliated()}</p>
      </div>
    </Dialog>
  );
}
