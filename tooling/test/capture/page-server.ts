// Serves its argument as a page on loopback, and tells its parent the address.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const headers = { "content-type": "text/html", etag: '"one"' };
const server = createServer((_, response) => response.writeHead(200, headers).end(process.argv[2]));
server.listen(0, "127.0.0.1", () => {
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}/answers`);
});
