import { hrefOf, pathTo, TOOLS } from "../../platform/routes.ts";
import { describeLists } from "../../platform/small-print.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Inlay } from "../../ui/inlay.tsx";
import { LinkList } from "../../ui/link-list.tsx";
import { Radios } from "../../ui/radios.tsx";
import { Switch } from "../../ui/switch.tsx";
import { appearance } from "./appearance.ts";
import { LanguageFields } from "./language-fields.tsx";
import styles from "./site-menu.module.css";

const THEMES = ["system", "light", "dark"] as const;

export function SiteMenu({ onClose }: { onClose(): void }) {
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
        <p>{describeLists()}</p>
        <p>{t.siteMenu.privacy()}</p>
        <p>
          <Inlay message={(link) => t.siteMenu.credits({ link })}>
            <a href={pathTo("NOTICE.txt")}>{t.siteMenu.creditsLink()}</a>
          </Inlay>
        </p>
        <p>{t.sitePrint.notAffiliated()}</p>
      </div>
    </Dialog>
  );
}
