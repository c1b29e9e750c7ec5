import { once } from "node:events";
import { connect } from "node:net";
import { SocksClient } from "socks";
import { Agent, buildConnector, type Dispatcher, Pool, ProxyAgent } from "undici";
import type { Environment } from "../system/environment.ts";

const SOCKS_PORT = 1080;

/** Connects as the proxy variables say. Aborting `signal` closes every socket that it opened. */
export function dispatcherFor(env: Environment, signal: AbortSignal): Dispatcher {
  // A request's own signal leaves a socket that is still connecting, which would hold up exit.
  // undici's types ask for a port too, which the address's own replaces.
  const socket = { signal, port: 0 };
  return new Agent({
    factory(origin) {
      const proxy = proxyFor(new URL(origin), env);
      if (!proxy) return new Pool(origin, { connect: socket });
      // undici's own SOCKS agent prints a warning over the game and cannot be aborted.
      if (proxy.protocol.startsWith("socks")) {
        return new Pool(origin, { connect: socksConnector(proxy, signal) });
      }
      const tls = { proxyTls: socket, requestTls: socket };
      return new ProxyAgent({ uri: proxy.href, proxyTunnel: false, ...tls });
    },
  });
}

function proxyFor(site: URL, env: Environment): URL | undefined {
  const read = (name: string) => env[name] || env[name.toUpperCase()] || "";
  const isExempt = (entry: string) => {
    const [, host = "", port] = /^(?:\*?\.)?(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? [];
    const isSameHost = `.${site.hostname}`.endsWith(`.${host}`);
    return entry === "*" || (isSameHost && (!port || Number(port) === portOf(site)));
  };
  const own = read(site.protocol === "https:" ? "https_proxy" : "http_proxy");
  const address = own || read("all_proxy") || read("http_proxy");
  if (
    !address ||
    read("no_proxy")
      .match(/[^,\s]+/g)
      ?.some(isExempt)
  )
    return undefined;
  // Like curl, takes a bare host:port as an HTTP proxy.
  return new URL(address.includes("://") ? address : `http://${address}`);
}

function portOf({ port, protocol }: { port: string; protocol: string }): number {
  return Number(port) || (protocol === "https:" ? 443 : 80);
}

function socksConnector(proxy: URL, signal: AbortSignal): buildConnector.connector {
  const startTls = buildConnector({});
  const at = {
    host: proxy.hostname.replace(/^\[|\]$/g, ""),
    port: Number(proxy.port) || SOCKS_PORT,
  };
  async function tunnelTo(site: buildConnector.Options) {
    const line = connect({ ...at, signal });
    // Once the tunnel is given up, nothing else listens for the error of an abort.
    await once(
      line.on("error", () => {}),
      "connect",
    );
    const { socket } = await SocksClient.createConnection({
      command: "connect",
      existing_socket: line,
      destination: { host: site.hostname, port: portOf(site) },
      proxy: {
        ...at,
        type: proxy.protocol.startsWith("socks4") ? 4 : 5,
        userId: decodeURIComponent(proxy.username),
        password: decodeURIComponent(proxy.password),
      },
    });
    return socket;
  }
  return (site, done) => {
    tunnelTo(site).then(
      (httpSocket) =>
        site.protocol === "https:"
          ? startTls({ ...site, httpSocket }, done)
          : done(null, httpSocket),
      (error: Error) => done(error, null),
    );
  };
}
