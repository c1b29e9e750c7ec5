// Serves its argument as a page on loopback, with an answer for each day below it, and
// tells its parent the address.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const headers = { "content-type": "text/html", etag: '"one"' };
const page = process.argv[2] ?? "";
const listed = page.toLowerCase().match(/(?<=<li>)\w+/g) ?? [];
const LATEST: Record<string, string> = { "2026-02-27": "perky", "2026-02-26": "xylyl" };

const server = createServer(({ url = "" }, response) => {
  const day = url.split("/")[2];
  if (!day) return void response.writeHead(200, headers).end(page);
  const solution = LATEST[day] ?? listed[Number(day.slice(-2))];
  response.end(JSON.stringify({ solution, print_date: day }));
});
server.listen(0, "127.0.0.1", () => {
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}/answers`);
});
