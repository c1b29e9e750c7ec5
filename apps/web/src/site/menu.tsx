import { appearance } from "../settings/appearance.ts";
import { useStored } from "../settings/stored.ts";
import { Choice } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Switch } from "../ui/switch.tsx";
import styles from "./menu.module.css";
import { hrefOf, pathTo, TOOLS } from "./routes.ts";
import { describeLists, NOT_AFFILIATED } from "./small-print.ts";

const THEMES = [
  ["system", "System"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

export function Menu({ onClose }: { onClose(): void }) {
  const look = useStored(appearance);
  return (
    <Dialog title="Menu" onClose={onClose}>
      <ul className={styles.tools}>
        {TOOLS.map(({ route, name, purpose }) => (
          <li key={route}>
            <a href={hrefOf(route)}>
              <span>
                <b>{name}</b> <small>{purpose}</small>
              </span>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ul>
      <Choice
        label="Theme"
        value={look.theme}
        options={THEMES}
        onChange={(theme) => appearance.set({ ...look, theme })}
      />
      <Switch
        label="High contrast"
        note="Orange and blue marks, and stronger lines"
        checked={look.highContrast}
        onChange={(highContrast) => appearance.set({ ...look, highContrast })}
      />
      <div className={styles.about}>
        <h3>About</h3>
        <p>{describeLists()}</p>
        <p>Your games stay in this browser. There is no account, advertising or tracking.</p>
        <p>
          The words come from SCOWL, word-list and SUBTLEXus, the definitions from WordNet, and past
          answers from Rock Paper Shotgun. The type is Bricolage Grotesque. See the{" "}
          <a href={pathTo("NOTICE.txt")}>credits and licences</a>.
        </p>
        <p>{NOT_AFFILIATED}</p>
      </div>
    </Dialog>
  );
}
