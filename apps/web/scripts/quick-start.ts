import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SCRIPT = /<script src="([^"]+)" async=""><\/script>/g;
const PRELOAD = /<link rel="preload" as="script"[^>]*>/g;

/** A hidden tab never paints, and with the service worker's cache there is no line to share. */
const loader = (sources: readonly string[]) => `<script>{
const sources=${JSON.stringify(sources)};
const load=()=>{for(const src of sources.splice(0))document.head.append(Object.assign(document.createElement("script"),{src,async:true}))};
setTimeout(load,1000);
try{if(document.hidden||navigator.serviceWorker?.controller)load();else new PerformanceObserver(load).observe({type:"paint",buffered:true})}catch{load()}
}</script>`;

/**
 * Has a page fetch its scripts only once it is painted, and returns them. The board and the
 * instructions are in the HTML, and on a slow phone the scripts would hold them up by a second.
 */
function paintFirst(page: string): string[] {
  const html = readFileSync(page, "utf8");
  const sources = Array.from(html.matchAll(SCRIPT), ([, source = ""]) => source);
  if (sources.length === 0) throw new Error(`Next no longer writes async scripts in ${page}.`);
  const bare = html.replace(SCRIPT, "").replace(PRELOAD, "");
  writeFileSync(
    page,
    bare.replace("</body>", () => `${loader(sources)}</body>`),
  );
  return sources;
}

/** V8's hint to compile a whole script while it downloads, off the thread that takes the keys. */
function compileEarly(script: string): void {
  writeFileSync(script, `//# allFunctionsCalledOnLoad\n${readFileSync(script, "utf8")}`);
}

/** Edits a site that Next has exported, so that a first visit starts sooner. */
export function quickenStart(site: string): void {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" });
  const pages = files.filter((file) => file.endsWith(".html"));
  for (const source of new Set(pages.flatMap((page) => paintFirst(join(site, page))))) {
    compileEarly(join(site, source.slice(source.indexOf("/_next/"))));
  }
}
