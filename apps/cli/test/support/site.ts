import { createServer, type RequestListener } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { newFolder } from "./run.ts";

const letter = (n: number) => String.fromCharCode(97 + (Math.floor(n) % 26));

/** Made-up words, so that a game shows which list it was dealt from. */
export const ANSWERS = Array.from({ length: 150 }, (_, n) => `zzq${letter(n / 26)}${letter(n)}`);

export const PAGE = `<!DOCTYPE html><html><body><nav><ul><li>GAMES</li></ul></nav>
<div class="article_body_content"><h2>All Wordle answers</h2>
<ul class="inline">${ANSWERS.map((word) => `<li>${word.toUpperCase()}</li>`).join("\n")}</ul>
<h2>Good openers</h2><ul class="inline"><li>SLATE</li></ul></div></body></html>`;

export function sends(body: string, status = 200, headers = {}): RequestListener {
  return (_, response) => response.writeHead(status, headers).end(body);
}

/** A real server on loopback, and a launch with an empty home that uses it. */
export async function startSite(reply: RequestListener) {
  const server = createServer((request, response) => {
    site.requests++;
    site.reply(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(async () => void (await close()));
  const url = `http://127.0.0.1:${server.address().port}/answers`;
  const home = newFolder();
  const env = { WORDIE_OFFLINE: undefined, WORDIE_ANSWERS_URL: url };
  const site = { reply, requests: 0, close, home, env, cache: join(home, "past-answers.json") };
  return site;
}
