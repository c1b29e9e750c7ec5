import { syncText } from "@wordie/messages";
import { siteChallengesText, siteModesText, siteSyncText } from "@wordie/messages/site";
import { qrCodeOf } from "@wordie/play/challenges";
import { addressForOthers } from "@wordie/play/server";
import { linkOf } from "@wordie/play/sync";
import { useMemo } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import styles from "./sync.module.css";

/** On a phone it opens below the screen. */
const reveal = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "nearest" });

/** The three ways to give another device the phrase. */
export function PairingPanel({ server, phrase }: { server: string; phrase: string }) {
  const text = siteSyncText(t).add;
  const { copy, copied, fallback } = useSharing();
  const found = useLoaded(server, async () => ({ address: await addressForOthers(server) }));
  const link = found && linkOf(found.address ?? server, phrase);
  const qr = useMemo(() => link && qrCodeOf(t, link).value?.svg, [link]);
  if (!found) return null;
  return (
    <div ref={reveal}>
      <Panel title={text.title()}>
        <p>{text.how()}</p>
        {!found.address && <Notice>{syncText(t).onlyThisMachine()}</Notice>}
        {qr && (
          <img
            className={styles.qr}
            src={`data:image/svg+xml,${encodeURIComponent(qr)}`}
            alt={siteChallengesText(t).qr.alt()}
          />
        )}
        <figure className={styles.phrase} aria-label={text.phrase()} lang="en" translate="no">
          {phrase}
        </figure>
        <p>
          <b>{syncText(t).keepPhrase()}</b>
        </p>
        <Button onClick={() => copy(phrase)}>
          {copied === phrase ? text.copied() : text.copy()}
        </Button>
        <TextField
          label={siteModesText(t).maker.link()}
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        {fallback}
      </Panel>
    </div>
  );
}
