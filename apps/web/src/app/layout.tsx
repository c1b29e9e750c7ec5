import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { Offline } from "../offline/offline.tsx";
import { BEFORE_PAINT } from "../settings/before-paint.ts";
import { Header } from "../site/header.tsx";
import { pathTo } from "../site/routes.ts";
import { Announcer } from "../ui/announcer.tsx";
import "./tokens.css";
import "./base.css";

const font = localFont({
  src: "../../node_modules/@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2",
  weight: "200 800",
  // A font that arrives late waits for the next page, so that text never moves.
  display: "optional",
  fallback: ["system-ui", "sans-serif"],
});

export const metadata: Metadata = {
  title: { default: "Wordie: a daily word game with a coach", template: "%s · Wordie" },
  description:
    "Wordie, Durdle and Hangman: daily puzzles, challenges and an exact coach. Free, private, and playable offline.",
  icons: { icon: pathTo("icon.svg"), apple: pathTo("icon-padded.png") },
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#fbf6ec" },
    { media: "(prefers-color-scheme: dark)", color: "#181428" },
  ],
};

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className={font.className} suppressHydrationWarning>
      <head>
        <script>{BEFORE_PAINT}</script>
        {/* A page painted while half parsed would shift when the rest of it came. */}
        <link rel="expect" href="#announcer" blocking="render" />
      </head>
      <body>
        <Header />
        {children}
        <Announcer />
        <Offline />
      </body>
    </html>
  );
}
