import { resolve } from "node:path";
import type { NextConfig } from "next";
import { pastAnswersText } from "./scripts/past-answers.ts";

/** "games/wordie/" and "/games/wordie" both mean "/games/wordie". */
const basePath = (process.env.WORDIE_BASE_PATH ?? "")
  .split("/")
  .flatMap((segment) => (segment ? `/${segment}` : []))
  .join("");

const { WORDIE_ORIGIN } = process.env;
if (WORDIE_ORIGIN && !URL.canParse(WORDIE_ORIGIN)) {
  throw new Error("WORDIE_ORIGIN must be an address, such as https://example.org.");
}
const origin = WORDIE_ORIGIN ? new URL(WORDIE_ORIGIN).origin : "";

export default {
  output: "export",
  // In a static export this names the folder of the finished pages. scripts/build.ts sets it.
  distDir: process.env.EXPORT_FOLDER,
  basePath,
  env: { BASE_PATH: basePath, SITE_ORIGIN: origin, PAST_ANSWERS: pastAnswersText() },
  // Each route becomes a folder with an index.html, which every static host knows how to serve.
  trailingSlash: true,
  // Without this and `agentUpgrade`, `dev` writes an AGENTS.md into the project.
  agentRules: false,
  experimental: { agentUpgrade: false },
  devIndicators: false,
  // The typecheck script does this, for the tests and scripts too.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: resolve("../..") },
} satisfies NextConfig;
