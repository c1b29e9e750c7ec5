import { expect, test } from "vitest";
import { LIMITS } from "../src/features/rooms/limits.ts";
import { serverForTest } from "./support/in-process.ts";

const AT_ONCE = 50;

test("an address's connections are limited, and one that closes makes room", async () => {
  const { url } = await serverForTest({ WORDIE_TRUST_PROXY: "loopback" });
  const polling = `${url}api/socket.io/?EIO=4&transport=polling`;
  async function connect(address = "203.0.113.9") {
    const response = await fetch(polling, { headers: { "x-forwarded-for": address } });
    return { status: response.status, text: await response.text() };
  }
  let last = [];
  for (let open = 0; open < LIMITS.connections; open += AT_ONCE) {
    last = await Promise.all(Array.from({ length: AT_ONCE }, () => connect()));
  }
  expect(last.map(({ status }) => status)).toEqual(Array(AT_ONCE).fill(200));
  expect(await connect()).toEqual({ status: 403, text: expect.stringContaining("too-many") });
  expect((await connect("203.0.113.10")).status).toBe(200);

  const { sid } = JSON.parse(last[0].text.slice(1));
  await fetch(`${polling}&sid=${sid}`, { method: "POST", body: "1" });
  expect((await connect()).status).toBe(200);
});
