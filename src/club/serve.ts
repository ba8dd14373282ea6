/** Starts a club's server. */
import type { FastifyInstance } from "fastify";
import { createActor, toPromise } from "xstate";
import { clubServerMachine } from "../../machines/club-server.ts";
import { isLoopback } from "../net/address.ts";
import { listen } from "../net/page-server.ts";
import { Club, type ClubOptions } from "./club.ts";
import { clubApp, type HttpOptions } from "./http.ts";
import { openClubDatabase } from "./store/open.ts";
import { HEARTBEAT_MS } from "./store/uptime.ts";

/** How long requests that are under way get to finish. */
const GRACE_MS = 3_000;

export interface ServeOptions extends ClubOptions, Pick<HttpOptions, "page" | "files" | "log" | "url"> {
  /** A file, or a `postgres://` address. */
  readonly database: string;
  readonly bind: string;
  readonly port: number;
  /** Lets anyone in, even from other machines. */
  readonly open?: boolean;
}

export interface RunningClub {
  readonly club: Club;
  readonly port: number;
  readonly invite?: string;
  stop(): Promise<void>;
}

/** A club needs an invitation if other machines can reach it, directly or through a proxy. */
export function needsInvitation({ bind, url, open }: Pick<ServeOptions, "bind" | "url" | "open">): boolean {
  return !open && (!isLoopback(bind) || url !== undefined);
}

export async function serveClub(options: ServeOptions): Promise<RunningClub> {
  const club = new Club(await openClubDatabase(options.database), options);
  const server = createActor(clubServerMachine, {
    input: {
      restMs: HEARTBEAT_MS,
      beat: () => club.uptime.beat(),
      expireOverdue: () => club.games.expireOverdue(),
      close: () => close(app, club),
      report: (message, err) => app.log.warn({ err }, message),
    },
  });
  const invite = needsInvitation(options) ? await club.invitation() : undefined;
  const isHealthy = (): boolean => server.getSnapshot().matches("serving");
  const app: FastifyInstance = await clubApp(club, {
    ...options,
    invite,
    isLocal: isLoopback(options.bind),
    isHealthy,
  });
  try {
    await app.ready();
    await club.uptime.beat();
    const port = await listen(app.server, options.bind, options.port, "--port and --bind choose another");
    server.start();
    app.log.info({ port, database: club.database.name }, "the club is open");
    const stop = async (): Promise<void> => {
      if (server.getSnapshot().status === "active") server.send({ type: "stop" });
      await toPromise(server);
    };
    return { club, port, invite, stop };
  } catch (error) {
    await club.close();
    throw error;
  }
}

async function close(app: FastifyInstance, club: Club): Promise<void> {
  const idle = setInterval(() => app.server.closeIdleConnections(), 20);
  const late = setTimeout(() => {
    app.server.closeAllConnections();
    for (const socket of app.websocketServer.clients) socket.terminate();
  }, GRACE_MS);
  await app.close();
  clearInterval(idle);
  clearTimeout(late);
  // The downtime starts now. If the database is away, it has started already.
  await club.uptime.beat().catch(() => {});
  await club.close();
  app.log.info("the club is closed");
}
