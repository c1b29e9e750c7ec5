import { resolve } from "node:path";
import type { NextConfig } from "next";
import { pastAnswersText } from "./scripts/past-answers.ts";

/** "games/wordie/" and "/games/wordie" both mean "/games/wordie". */
const basePath = (process.env.WORDIE_BASE_PATH ?? "")
  .split("/")
  .flatMap((segment) => (segment ? `/${segment}` : []))
  .join("");

function addressIn(variable: string): URL | undefined {
  const address = process.env[variable];
  if (!address) return undefined;
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address);
  throw new Error(`${variable} must be an address, such as https://example.org.`);
}

export default {
  output: "export",
  // In a static export this names the folder of the finished pages. scripts/build.ts sets it.
  distDir: process.env.EXPORT_FOLDER,
  basePath,
  env: {
    BASE_PATH: basePath,
    SITE_ORIGIN: addressIn("WORDIE_ORIGIN")?.origin ?? "",
    SERVER_URL: addressIn("WORDIE_SITE_SERVER")?.href ?? "",
    PAST_ANSWERS: pastAnswersText(),
  },
  // Each route becomes a folder with an index.html, which every static host knows how to serve.
  trailingSlash: true,
  // Without this and `agentUpgrade`, `dev` writes an AGENTS.md into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Fewer, larger scripts compress better, and a first visit waits for fewer requests.
    turbopackChunking: { minChunkSize: 120_000, maxMergeChunkSize: 120_000 },
    // By default a game would also fetch the styles of other pages.
    cssChunking: { type: "graph", requestCost: 4000 },
  },
  devIndicators: false,
  // The typecheck script does this, for the tests and scripts too.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: resolve("../..") },
} satisfies NextConfig;
