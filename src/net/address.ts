import { networkInterfaces } from "node:os";
import { quote, Refusal } from "../game/refusal.ts";

/** `HOST:PORT`, or a `ws://` or `wss://` address. */
export function parseAddress(text: string): string {
  const bare = !text.includes("://");
  const address = bare ? `ws://${text.trim()}` : text.trim();
  const wellFormed =
    /^wss?:\/\/[^#]+$/i.test(address) && URL.canParse(address) && (!bare || /:\d+$/.test(address));
  if (wellFormed) return address;
  throw new Refusal(
    "usage",
    `${quote(text)} is no address: give HOST:PORT, or one that starts with ws:// or wss://`,
  );
}

export function formatAddress(host: string, port: number): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function hostAndPort(address: string): { host: string; port: number } {
  const { hostname, port } = new URL(address);
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 80) };
}

export function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || /^127(\.\d+)+$/.test(host);
}

/** The names by which a guest can reach a host that is bound to this one. */
export function reachableAs(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host];
  const outward = Object.values(networkInterfaces())
    .flatMap((faces) => faces ?? [])
    .filter(({ internal, family }) => !internal && family === "IPv4");
  return outward.length > 0 ? outward.map(({ address }) => address) : ["127.0.0.1"];
}

/** The socket's address and the code in a host's link for a browser. Undefined for any other text. */
export function parseHostLink(text: string): [address: string, code: string] | undefined {
  const [, secure, page, fragment] = /^\s*http(s?)(:\/\/\S+)#(\S+)\s*$/.exec(text) ?? [];
  const code = new URLSearchParams(fragment).get("code");
  return code ? [`ws${secure}${page}`, code] : undefined;
}
