import { GAMES } from "@wordie/core";
import { nameOfGame } from "@wordie/messages";
import type { MetadataRoute } from "next";
import { SHARE_FIELDS } from "../platform/offline/worker/share-target.ts";
import { HOME, hrefOf, pathTo } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";

export const dynamic = "force-static";

const SHAREABLE = ["image/png", ".png", "image/jpeg", ".jpg", ".jpeg"];

/** scripts/icons.ts draws the pictures. */
export default function manifest(): MetadataRoute.Manifest {
  const home = hrefOf(HOME);
  return {
    id: home,
    name: t.sitePages.name(),
    description: t.sitePages.installed(),
    start_url: home,
    scope: home,
    display: "standalone",
    background_color: "#fbf6ec",
    theme_color: "#fbf6ec",
    icons: [
      { src: pathTo("icon-192.png"), sizes: "192x192", type: "image/png" },
      { src: pathTo("icon-512.png"), sizes: "512x512", type: "image/png" },
      { src: pathTo("icon-padded.png"), sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    share_target: {
      action: hrefOf("coach"),
      method: "POST",
      enctype: "multipart/form-data",
      params: {
        title: SHARE_FIELDS.title,
        text: SHARE_FIELDS.text,
        files: [{ name: SHARE_FIELDS.file, accept: SHAREABLE }],
      },
    },
    shortcuts: GAMES.map((game) => ({ name: nameOfGame(t, game), url: hrefOf(game) })),
  };
}
