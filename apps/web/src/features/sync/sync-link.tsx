import { siteMenuText } from "@wordie/messages/site";
import { hrefOf } from "../../platform/routes.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { syncMarker } from "../../platform/storage/sync-marker.ts";
import { t } from "../../platform/translator.ts";
import { LinkList } from "../../ui/link-list.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

/** The way to the Sync page, with the status line if there is anything to tell. */
export function SyncLink() {
  const { isPaired, hasEnded } = useStored(syncMarker);
  const isInUse = isPaired || hasEnded;
  const loaded = useLoaded(isInUse && "line", () =>
    import("./status-line.tsx").catch(() => undefined),
  );
  const { title, description } = siteMenuText(t).sync;
  const purpose = isInUse && loaded ? <loaded.StatusLine /> : description();
  return <LinkList links={[{ href: hrefOf("sync"), name: title(), purpose }]} />;
}
