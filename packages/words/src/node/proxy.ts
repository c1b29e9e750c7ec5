import { connect } from "node:net";
import { type Dispatcher, EnvHttpProxyAgent, Pool } from "undici";
import type { Environment } from "./environment.ts";

const SOCKS_PORT = 1080;

/** Connects as the proxy variables say. Aborting `signal` closes every socket that it opened. */
export function dispatcherFor(env: Environment, signal: AbortSignal): Dispatcher {
  const read = (name: string) => env[name] || env[name.toUpperCase()] || "";
  // A request's own signal leaves a socket that is still connecting, which would hold up exit.
  // undici's types ask for a port too, which the address's own replaces.
  const socket = { signal, port: 0 };
  return new EnvHttpProxyAgent({
    httpProxy: proxyAddress(read("http_proxy") || read("all_proxy")),
    httpsProxy: proxyAddress(read("https_proxy") || read("all_proxy")),
    noProxy: read("no_proxy"),
    proxyTunnel: false,
    connect: socket,
    proxyTls: socket,
    requestTls: socket,
    clientFactory: (proxy, options) =>
      proxy.protocol.startsWith("socks") ? socksTunnel(proxy, signal) : new Pool(proxy, options),
  });
}

/**
 * Like curl, takes a bare host:port as an HTTP proxy. undici would handle `socks5:` itself, but it
 * prints a warning over the game and cannot be aborted. It leaves `socks5h:` to `clientFactory`.
 */
function proxyAddress(typed: string): string {
  if (typed !== "" && !typed.includes("://")) return `http://${typed}`;
  return typed.replace(/^socks5?:/i, "socks5h:");
}

/** All that undici asks of a proxy's client: a tunnel to the `host:port` in `path`. */
function socksTunnel(proxy: URL, signal: AbortSignal): Dispatcher {
  const nothingToClose = async () => {};
  const open = async ({ path }: { path: string }) => {
    const { SocksClient } = await import("socks");
    const colon = path.lastIndexOf(":");
    const at = { host: unbracketed(proxy.hostname), port: Number(proxy.port) || SOCKS_PORT };
    const line = connect({ ...at, signal });
    await new Promise((resolve, reject) => line.once("connect", resolve).on("error", reject));
    const { socket } = await SocksClient.createConnection({
      command: "connect",
      existing_socket: line,
      destination: { host: unbracketed(path.slice(0, colon)), port: Number(path.slice(colon + 1)) },
      proxy: {
        ...at,
        type: proxy.protocol.startsWith("socks4") ? 4 : 5,
        userId: decodeURIComponent(proxy.username),
        password: decodeURIComponent(proxy.password),
      },
    });
    return { socket, statusCode: 200 };
  };
  return { connect: open, close: nothingToClose, destroy: nothingToClose } as unknown as Dispatcher;
}

const unbracketed = (host: string) => host.replace(/^\[|\]$/g, "");
