import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { updatePastAnswers } from "../src/node.ts";
import { madeUpWords, pageOf, sends, startSite } from "./site.ts";

const words = madeUpWords(300);

async function listen(serve) {
  const server = createServer((socket) => serve(socket.on("error", () => {})));
  onTestFinished(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, host: `127.0.0.1:${server.address().port}`, port: server.address().port };
}

/** A SOCKS5 proxy (RFC 1928 and 1929) that notes what it is asked for, and only reaches loopback. */
async function startSocks() {
  const asked = [];
  const { host } = await listen(async (client) => {
    const next = async () => (await once(client, "data"))[0];
    const hasLogin = (await next()).subarray(2).includes(2);
    client.write(Uint8Array.of(5, hasLogin ? 2 : 0));
    if (hasLogin) {
      const login = await next();
      asked.push(`${login.subarray(2, 2 + login[1])}/${login.subarray(3 + login[1])}`);
      client.write(Uint8Array.of(1, 0));
    }
    const request = await next();
    const port = request.readUInt16BE(request.length - 2);
    asked.push(request[3] === 3 ? `${request.subarray(5, -2)}` : request.subarray(4, 8).join("."));
    client.write(Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
    client.pipe(connect(port, "127.0.0.1").on("error", () => client.destroy())).pipe(client);
  });
  return { host, asked };
}

test.each(["socks5", "socks5h"])("a %s proxy carries the page, without a warning", async (kind) => {
  const [proxy, site] = [await startSocks(), await startSite(sends(pageOf(words)))];
  const warn = vi.spyOn(process, "emitWarning");
  const env = { ...site.env, ALL_PROXY: `${kind}://me:p%40ss@${proxy.host}` };
  const from = site.url.replace("127.0.0.1", "localhost");
  expect((await updatePastAnswers({ env, from })).words).toEqual(words);
  expect(proxy.asked).toEqual(["me/p@ss", "localhost"]);
  expect(warn).not.toHaveBeenCalled();

  await updatePastAnswers({ env: { ...env, NO_PROXY: "localhost,127.0.0.1" } });
  expect([proxy.asked.length, site.requests.length]).toEqual([2, 2]);
});

test("TLS is spoken to the site through the tunnel, and not to the proxy", async () => {
  const [proxy, site] = [await startSocks(), await startSite(sends(""))];
  const hellos = [];
  const secure = await listen((socket) =>
    socket.once("data", (hello) => hellos.push(hello) && socket.end()),
  );
  const env = { ...site.env, ALL_PROXY: `socks5://${proxy.host}` };
  const update = updatePastAnswers({ env, from: `https://localhost:${secure.port}/` });
  await expect(update).rejects.toMatchObject({ code: "unreachable" });
  const HANDSHAKE = 22;
  expect([proxy.asked, hellos[0][0]]).toEqual([["localhost"], HANDSHAKE]);
  expect(hellos[0].includes("localhost")).toBe(true);
});

test("a SOCKS ALL_PROXY does not get in the way of the proxy that overrides it", async () => {
  const [socks, proxy] = [await startSocks(), await startSite(sends(pageOf(words)))];
  const proxies = { ALL_PROXY: `socks5h://${socks.host}`, HTTP_PROXY: new URL(proxy.url).origin };
  expect((await updatePastAnswers({ env: { ...proxy.env, ...proxies } })).words).toEqual(words);
  expect([socks.asked, proxy.requests[0].url]).toEqual([[], proxy.url]);
});

test.each([
  ["*", 0],
  ["example.org .LOCALHOST", 0],
  ["localhost:PORT", 0],
  ["localhost:1", 1],
  ["calhost", 1],
])("with NO_PROXY=%s, the proxy is asked %i times", async (exempt, times) => {
  const [proxy, site] = [await startSocks(), await startSite(sends(pageOf(words)))];
  const NO_PROXY = exempt.replace("PORT", new URL(site.url).port);
  const env = { ...site.env, ALL_PROXY: `socks5://${proxy.host}`, NO_PROXY };
  await updatePastAnswers({ env, from: site.url.replace("127.0.0.1", "localhost") });
  expect([proxy.asked.length, site.requests.length]).toEqual([times, 1]);
});

test("a SOCKS proxy that is silent times out and is hung up on, and one that is gone is refused", async () => {
  const hangUps = [];
  const silent = await listen((socket) => hangUps.push(once(socket.resume(), "close")));
  const { env } = await startSite(sends(""));
  const options = { env: { ...env, ALL_PROXY: `socks5://${silent.host}` } };
  const stalled = updatePastAnswers({ ...options, timeout: 1000 });
  await expect(stalled).rejects.toMatchObject({ code: "timeout" });
  await Promise.all(hangUps);
  await once(silent.server.close(), "close");
  await expect(updatePastAnswers(options)).rejects.toThrow(/connection refused/);
});
