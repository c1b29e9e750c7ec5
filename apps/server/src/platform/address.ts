import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import type { Settings } from "./settings.ts";

/** Adapters for containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vbox|vmnet|vmware|virtualbox|bridge|u?tun|tap|wg|tailscale)/i;

/** This machine's addresses on its networks, the likeliest first. */
function networkAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .filter((address) => ipaddr.parse(address).range() !== "linkLocal");
}

const urlOf = (host: string, port: number, { basePath }: Settings) =>
  new URL(`http://${host.includes(":") ? `[${host}]` : host}:${port}${basePath}/`).href;

/** The site's address on this machine. Browsers keep games by name, and players' are under localhost. */
export function ownUrl({ address, port }: AddressInfo, settings: Settings): string {
  const isEverywhere = ipaddr.process(address).range() === "unspecified";
  return urlOf(settings.host && !isEverywhere ? settings.host : "localhost", port, settings);
}

/** The site's addresses for other devices. Ask each time, since a laptop changes networks. */
export function reachableUrls({ address, port }: AddressInfo, settings: Settings): string[] {
  if (settings.origin) return [`${settings.origin}${settings.basePath}/`];
  const range = ipaddr.process(address).range();
  if (range === "loopback") return [];
  const hosts = range === "unspecified" ? networkAddresses() : [settings.host ?? address];
  return hosts.map((host) => urlOf(host, port, settings));
}
