import { expect, test } from "vitest";
import { LIMITS } from "../src/features/rooms/limits.ts";
import { describeEachDatabase } from "./support/databases.ts";
import { serverForTest } from "./support/in-process.ts";
import { eventually, roomOfTwo, WireClient } from "./support/wire.ts";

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

describeEachDatabase("a player", (fresh) => {
  test("is offline once their last connection has gone, whichever process had it", async () => {
    const env = await fresh();
    const { url } = await serverForTest(env);
    const other = env.DATABASE_URL ? (await serverForTest(env)).url : url;
    const { host, guest, code } = await roomOfTwo(url, {});
    const [window, late] = [new WireClient(other, { token: guest.token }), new WireClient(url)];
    await window.enter(code);
    await late.enter(code, "Late");
    const away = () => host.view.players.filter((one) => one.away).map(({ name }) => name);
    guest.socket.close();
    late.socket.close();
    await eventually(() => expect(away()).toEqual(["Late"]));
    await new WireClient(other, { token: late.token }).enter(code);
    await eventually(() => expect(away()).toEqual([]));
  });
});
