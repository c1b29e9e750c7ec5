// A chat webhook. Post it a screenshot or a pasted result, and it replies with the review.
import { createServer, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { loadTranslator } from "@wordie/messages";
import { reviewGame } from "@wordie/play";
import { pixelsOf } from "@wordie/readers/node";
import * as builtIn from "@wordie/words";
import { pastAnswersShelf } from "@wordie/words/node";

const shelf = { ...builtIn, ...pastAnswersShelf };

async function replyTo(request: IncomingMessage): Promise<string> {
  const { searchParams } = new URL(request.url ?? "/", "http://localhost");
  const { language = "en", words, answer } = Object.fromEntries(searchParams);
  const t = await loadTranslator(language);
  const settings = { shelf, pixelsOf, words, options: { word: answer } };
  const game = await reviewGame(t, await buffer(request), settings);
  if (!game.ok) return game.message;
  const turns = game.turns.map(({ guess, judgement }) => `${guess.toUpperCase()}: ${judgement}`);
  return [...game.warnings, game.lesson, ...turns, game.verdict, "", game.share].join("\n");
}

const server = createServer(async (request, response) => {
  response.setHeader("content-type", "text/plain; charset=utf-8");
  const size = Number(request.headers["content-length"]);
  if (!(size <= 10_000_000)) return response.writeHead(413).end("Post up to 10 MB.");
  try {
    response.end(await replyTo(request));
  } catch (error) {
    console.error(error);
    response.writeHead(500).end("The review failed.");
  }
});

const port = Number(process.env.PORT ?? 8080);
server.listen(port, "127.0.0.1", () => console.log(`Listening on http://127.0.0.1:${port}`));
