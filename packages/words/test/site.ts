import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Distinct made-up words of five letters. */
export function madeUpWords(count: number): string[] {
  const letter = (n: number) => String.fromCharCode(97 + (Math.floor(n) % 26));
  return Array.from(
    { length: count },
    (_, n) => `wo${letter(n / 676)}${letter(n / 26)}${letter(n)}`,
  );
}

export const items = (words: string[]) =>
  words.map((word) => `<li>${word.toUpperCase()}</li>`).join("\n");

/** A page round the given article, with five-letter decoys on every side. */
export const pageAround = (article: string) => `<!DOCTYPE html>
<html><head><title>Answers</title><script>ads = "<li>PROMO</li>";</script></head><body>
<nav><ul><li>GAMES</li><li>VIDEO</li></ul></nav>
<div class="article_body_content">
<h2>This week</h2><ul><li>Friday: <b>LATER</b></li></ul>
${article}
<h2>Good openers</h2><ul><li>SLATE</li><li>CRANE</li></ul>
</div><footer><ul class="inline"><li>About</li></ul></footer></body></html>`;

export const pageOf = (words: string[]) =>
  pageAround(`<h2>All Wordle answers</h2><ul class="inline">${items(words)}</ul>`);

export const sends =
  (body: string, status = 200, headers = {}): RequestListener =>
  (_, response) => {
    response.writeHead(status, headers).end(body);
  };

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "wordie-words-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real server on loopback whose `reply` a test can change, and an empty home that uses it. */
export async function startSite(reply: RequestListener) {
  const requests: Parameters<RequestListener>[0][] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    site.reply(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    return new Promise<void>((resolve) => server.close(() => resolve()));
  };
  onTestFinished(close);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/answers`;
  const home = scratchFolder();
  const env = { WORDIE_HOME: home, WORDIE_ANSWERS_URL: url };
  const site = { reply, requests, url, env, cache: join(home, "past-answers.json"), close, server };
  return site;
}
