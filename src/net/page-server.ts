/** Serving one page, and nothing else. */
import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { Refusal } from "../game/refusal.ts";
import { errorCode } from "../platform/node/files.ts";
import { formatAddress } from "./address.ts";

const LISTEN_FAILURES: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is busy",
  EACCES: "a port below 1024 needs special rights",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "that name is unknown",
};

const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "content-security-policy": "frame-ancestors 'none'",
};

/** Resolves to the port, which the system chooses for 0. */
export async function listen(server: Server, host: string, port: number, advice: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const why = LISTEN_FAILURES[errorCode(error) ?? ""] ?? (error as Error).message;
    throw new Refusal("network", `cannot listen on ${formatAddress(host, port)}: ${why}. ${advice}`);
  }
  return (server.address() as AddressInfo).port;
}

export function refuseRequest(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { ...HEADERS, "content-type": "text/plain; charset=utf-8" }).end(`${text}\n`);
}

/** Answers requests with the page, which is written when it is first asked for. */
export function pageHandler(
  write: () => string,
  isItsPath: (path: string) => boolean,
): (request: IncomingMessage, response: ServerResponse) => void {
  let page: { plain: Buffer; gzip: Buffer } | undefined;
  return ({ url = "", method, headers }, response) => {
    if (!isItsPath(url.replace(/\?.*/s, "")))
      return refuseRequest(response, 404, "There is nothing here but a game of battle, at /.");
    if (method !== "GET" && method !== "HEAD")
      return refuseRequest(response.setHeader("allow", "GET, HEAD"), 405, "The page can only be read.");
    try {
      const plain = page?.plain ?? Buffer.from(write());
      page ??= { plain, gzip: gzipSync(plain) };
    } catch (error) {
      // A request must never end the game that is being hosted.
      return refuseRequest(
        response,
        500,
        `The page is missing from this installation: ${errorCode(error) ?? "build it again"}.`,
      );
    }
    const isPacked = /\bgzip\b/.test(String(headers["accept-encoding"]));
    const body = isPacked ? page.gzip : page.plain;
    response
      .writeHead(200, {
        ...HEADERS,
        "content-type": "text/html; charset=utf-8",
        "content-length": body.length,
        ...(isPacked && { "content-encoding": "gzip" }),
      })
      .end(body);
  };
}
