import { GAMES } from "@wordie/core";
import { TITLES } from "@wordie/core/wording";
import type { MetadataRoute } from "next";
import { hrefOf, pathTo } from "../site/routes.ts";

export const dynamic = "force-static";

/** scripts/icons.ts draws the pictures. */
export default function manifest(): MetadataRoute.Manifest {
  const home = hrefOf("wordie");
  return {
    id: home,
    name: "Wordie",
    description: "Three word-guessing games and a coach, playable offline.",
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
    shortcuts: GAMES.map((game) => ({ name: TITLES[game], url: hrefOf(game) })),
  };
}
