import { join } from "node:path";
import sharp from "sharp";
import { APP_FOLDER } from "./next.ts";

const PAPER = "#fbf6ec";

function drawn(size: number) {
  return sharp(join(APP_FOLDER, "src/app/icon.svg"), { density: 600 }).resize(size);
}

/** The pictures that installing needs, from the one drawing of the icon, and the one for chats. */
export async function writeIcons(site: string): Promise<void> {
  // Phones crop this one to a shape of their own, and fill anything clear with black.
  const padded = drawn(300)
    .flatten({ background: PAPER })
    .extend({ top: 106, bottom: 106, left: 106, right: 106, background: PAPER });
  await Promise.all([
    drawn(192).toFile(join(site, "icon-192.png")),
    drawn(512).toFile(join(site, "icon-512.png")),
    padded.toFile(join(site, "icon-padded.png")),
    sharp(join(APP_FOLDER, "scripts/preview.svg")).toFile(join(site, "preview.png")),
  ]);
}
