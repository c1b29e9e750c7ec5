import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { GroupUpdates } from "../features/groups/group-updates.tsx";
import { BEFORE_PAINT } from "../features/settings/before-paint.ts";
import { Translated } from "../features/settings/translated.tsx";
import { AutomaticSync } from "../features/sync/automatic-sync.tsx";
import { Offline } from "../platform/offline/offline.tsx";
import { pathTo } from "../platform/routes.ts";
import { t } from "../platform/translator.ts";
import { Announcer } from "../ui/announcer.tsx";
import { TapGuard } from "../ui/double-tap-guard.tsx";
import { Header } from "./header.tsx";
import "./tokens.css";
import "./base.css";
// Every page preloads these for the 404 page, and browsers warn of a preload that goes unused.
import "../ui/tile.module.css";

const english = localFont({
  src: "../../generated/english.woff2",
  weight: "400 800",
  // A font that arrives late waits for the next page, so that text never moves.
  display: "optional",
  fallback: ["system-ui", "sans-serif"],
});

/** The whole font, fetched only by a page that shows one of these letters. */
const accented = localFont({
  src: "../../node_modules/@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2",
  weight: "200 800",
  preload: false,
  adjustFontFallback: false,
  declarations: [{ prop: "unicode-range", value: "U+A1-B6, U+B8-D6, U+D8-FF, U+152-153" }],
});

const fontFamily = `${accented.style.fontFamily}, ${english.style.fontFamily}`;

export const generateMetadata = (): Metadata => ({
  title: { default: t.sitePages.title(), template: t.sitePages.titleOf({ page: "%s" }) },
  description: t.sitePages.description(),
  icons: { icon: pathTo("icon.svg"), apple: pathTo("icon-padded.png") },
  openGraph: { type: "website", siteName: t.sitePages.name() },
  twitter: { card: "summary_large_image" },
});

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#fbf6ec" },
    { media: "(prefers-color-scheme: dark)", color: "#181428" },
  ],
};

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" style={{ fontFamily }} suppressHydrationWarning>
      <head>
        <script>{BEFORE_PAINT}</script>
        {/* Next would put localhost before the picture of a site built without its origin. */}
        <meta property="og:image" content={process.env.SITE_ORIGIN + pathTo("preview.png")} />
        <meta property="og:image:alt" content={t.sitePages.picture()} />
        {/* A page painted while half parsed would shift when the rest of it came. */}
        <link rel="expect" href="#announcer" blocking="render" />
      </head>
      <body>
        <Translated>
          <Header />
          {children}
        </Translated>
        <Announcer />
        <Offline />
        <GroupUpdates />
        <AutomaticSync />
        <TapGuard />
      </body>
    </html>
  );
}
