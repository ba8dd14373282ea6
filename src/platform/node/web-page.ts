/** The page that `battle web` serves or writes. */
import { randomBytes } from "node:crypto";
import { createServer, type Server } from "node:http";
import { basename } from "node:path";
import { parseUpToDamage } from "../../log/parse.ts";
import { isLoopback } from "../../net/address.ts";
import { listen, pageHandler, refuseRequest } from "../../net/page-server.ts";
import { WEB_PORT } from "../../net/port.ts";
import type { Embedded } from "../../ui/browser/embedded.ts";
import { gamePage } from "../../ui/browser/page.tsx";
import { readBytes } from "./files.ts";
import { installFiles, pageAssets } from "./page-assets.ts";

const LOOPBACK = "127.0.0.1";

export function webPage(file: string | undefined, isInstallable: boolean): string {
  return gamePage(pageAssets(), { isInstallable, file: file === undefined ? undefined : toOpen(file) });
}

/** A file that holds no game is refused here, in the terminal. */
function toOpen(file: string): Embedded["file"] {
  const bytes = readBytes(file);
  parseUpToDamage(file, bytes);
  const name = file === "-" ? "game.jsonl" : basename(file);
  return { name, bytes: bytes.toString("base64"), key: randomBytes(8).toString("hex") };
}

/** Without a port, the usual one, or any other if that is busy. Resolves to the port. */
export async function servePage(page: string, port?: number): Promise<number> {
  const server = localServer(page, installFiles());
  const open = (at: number): Promise<number> => listen(server, LOOPBACK, at, "--port chooses another");
  return port === undefined ? open(WEB_PORT).catch(() => open(0)) : open(port);
}

export function localServer(page: string, files: ReturnType<typeof installFiles> = new Map()): Server {
  const serve = pageHandler(
    () => page,
    (path) => path === "/",
  );
  return createServer((request, response) => {
    // A web site could point its own name at this machine, and read the log in the page.
    const name = String(request.headers.host).replace(/:\d+$|[[\]]/g, "");
    const file = files.get(request.url ?? "");
    if (!isLoopback(name))
      refuseRequest(response, 403, `This page is only for this machine, at ${LOOPBACK}.`);
    else if (file) response.writeHead(200, { "content-type": file.type }).end(file.body);
    else serve(request, response);
  });
}
