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
 * Has each page fetch its scripts only once it is painted. The board and the instructions are in
 * the HTML, and on a slow phone Next's scripts would otherwise hold them up by about a second.
 */
export function paintFirst(site: string): void {
  for (const file of readdirSync(site, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".html")) continue;
    const html = readFileSync(join(site, file), "utf8");
    const sources = Array.from(html.matchAll(SCRIPT), ([, source = ""]) => source);
    if (sources.length === 0) throw new Error(`Next no longer writes async scripts in ${file}.`);
    const bare = html.replace(SCRIPT, "").replace(PRELOAD, "");
    writeFileSync(
      join(site, file),
      bare.replace("</body>", () => `${loader(sources)}</body>`),
    );
  }
}
