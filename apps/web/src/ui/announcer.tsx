import { t } from "../platform/translator.ts";

const ID = "announcer";
const KEPT = 4;

/** The one live region, which has to be in the page before anything is said in it. */
export function Announcer() {
  return <div id={ID} className="visually-hidden" role="log" aria-label={t.site.announcements()} />;
}

/** Says something to a screen reader, even if it is what was said last. */
export function announce(text: string): void {
  const log = document.getElementById(ID);
  if (!log) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
