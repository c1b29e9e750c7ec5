// What rooms are compared with: a bare Socket.IO relay or, given the folder that has it, boardgame.io.
import { createServer, type Server as HttpServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { score } from "@wordie/core";
import { Server } from "socket.io";

/** No rules, no checks, no store and no answer. */
function relay(): HttpServer {
  const http = createServer();
  new Server(http).on("connection", (socket) => {
    socket.on("join", (room, answer) => answer(socket.join(room)));
    socket.on("guess", (room, change) => socket.to(room).emit("change", change));
  });
  return http;
}

interface Race {
  /** Who moved last, which is how the load tells what an update was for. */
  last: number;
  secret: string;
  marks: string[][];
  guesses: string[][];
}

/** The least race that hides the secret and rivals' letters, in memory and with no dictionary. */
function boardgame(folder: string): HttpServer {
  const { Server } = createRequire(join(folder, "package.json"))("boardgame.io/server");
  type Context = { G: Race; ctx: { numPlayers: number }; playerID: string };
  const game = {
    name: "words",
    disableUndo: true,
    turn: { activePlayers: { all: null } },
    setup({ ctx }: Context): Race {
      const rows = () => Array.from({ length: ctx.numPlayers }, () => []);
      return { last: -1, secret: "perky", marks: rows(), guesses: rows() };
    },
    playerView: ({ G: { last, marks, guesses }, playerID }: Context) => ({
      last,
      marks,
      own: guesses[Number(playerID)],
    }),
    moves: {
      guess: {
        client: false,
        redact: true,
        ignoreStaleStateID: true,
        move({ G, playerID }: Context, word: string) {
          G.last = Number(playerID);
          G.guesses[G.last]?.push(word);
          G.marks[G.last]?.push(score(word, G.secret));
        },
      },
    },
  };
  return Server({ games: [game], origins: true }).app.server;
}

const [folder] = process.argv.slice(2);
const http = folder ? boardgame(folder) : relay();
http.listen(0, "127.0.0.1", () => {
  console.log(`It is at http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
});
