import type { AddressInfo } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

export const LOOPBACK = "127.0.0.1";
export const EVERY_NETWORK = "0.0.0.0";

export function pageAt(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** Where a server is opened from this computer, and from others. Null for a server that others cannot reach. */
export function addressesOf(
  { address, port }: Pick<AddressInfo, "address" | "port">,
  networks: () => NodeJS.Dict<Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[]>,
): { own: string; shared: string[] | null } {
  if (address !== EVERY_NETWORK && address !== "::") {
    const own = pageAt(address, port);
    return { own, shared: /^(127\.|::1$)/.test(address) ? null : [own] };
  }
  const outward = Object.values(networks())
    .flatMap((network) => network ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return { own: pageAt(LOOPBACK, port), shared: outward.map((network) => pageAt(network.address, port)) };
}
