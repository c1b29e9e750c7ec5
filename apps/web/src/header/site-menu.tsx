import { siteMenuText, sitePrintText, siteText } from "@wordie/messages";
import { LanguageFields } from "../language/language-fields.tsx";
import { appearance } from "../settings/appearance.ts";
import { useStored } from "../settings/stored.ts";
import { hrefOf, pathTo, TOOLS } from "../site/routes.ts";
import { describeLists } from "../site/small-print.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Inlay } from "../ui/inlay.tsx";
import { LinkList } from "../ui/link-list.tsx";
import { Radios } from "../ui/radios.tsx";
import { Switch } from "../ui/switch.tsx";
import styles from "./site-menu.module.css";

const THEMES = ["system", "light", "dark"] as const;

export function SiteMenu({ onClose }: { onClose(): void }) {
  const look = useStored(appearance);
  return (
    <Dialog title={siteText.menu()} onClose={onClose}>
      <LinkList
        links={TOOLS.map((route) => ({
          href: hrefOf(route),
          name: siteText.tool[route](),
          purpose: siteMenuText.purpose[route](),
        }))}
      />
      <LanguageFields />
      <Radios
        label={siteMenuText.theme()}
        value={look.theme}
        options={THEMES.map((theme) => [theme, siteMenuText.themes[theme]()])}
        onChange={(theme) => appearance.set({ ...look, theme })}
      />
      <Switch
        label={siteMenuText.highContrast()}
        note={siteMenuText.highContrastNote()}
        checked={look.highContrast}
        onChange={(highContrast) => appearance.set({ ...look, highContrast })}
      />
      <Switch
        label={siteMenuText.gentle()}
        note={siteMenuText.gentleNote()}
        checked={look.gentle === true}
        onChange={(gentle) => appearance.set({ ...look, gentle })}
      />
      <div className={styles.about}>
        <h3>{siteMenuText.about()}</h3>
        <p>{describeLists()}</p>
        <p>{siteMenuText.privacy()}</p>
        <p>
          <Inlay message={(link) => siteMenuText.credits({ link })}>
            <a href={pathTo("NOTICE.txt")}>{siteMenuText.creditsLink()}</a>
          </Inlay>
        </p>
        <p>{sitePrintText.notAffiliated()}</p>
      </div>
    </Dialog>
  );
}
