/** How a host comes into a game: for the first time, or from a log. */
import { enemyOf, type GameEvent, type GameStarted, type Seat, type Secrets } from "../game/events.ts";
import { whyUnknownTo } from "../game/known-rules.ts";
import { LogFile } from "../platform/node/log-file.ts";
import { opening } from "../referee/live-game.ts";
import { hostAndPort } from "./address.ts";
import { Host } from "./host.ts";
import { Listener, type Site } from "./listener.ts";
import type { Declined } from "./peer.ts";
import { newSecrets } from "./secrets.ts";

export interface Meeting {
  readonly address: string;
  readonly code: string;
  /** Who plays this side. */
  readonly seat: Seat;
  /** False if the host forbids them. */
  readonly hints?: boolean;
  /** Where guests reach the page, if the person has said. */
  readonly url?: string;
  /** Where the log goes. It is made when the game starts. */
  path(): string;
}

/** Waits for the first guest with the code. */
export function hostGame(
  listener: Listener,
  setup: Pick<GameStarted, "rules" | "first">,
  { address, code, seat, path, hints, url }: Meeting,
): Promise<Host> {
  return new Promise((resolve) => {
    listener.policy = {
      seatFor: () => "free",
      async admit(connection, hello) {
        const unknown = whyUnknownTo(setup.rules, hello.knows);
        if (unknown) return connection.hangUp(unknown);
        const events = opening({
          ...setup,
          players: { p1: seat, p2: { name: hello.name, agent: "remote" } },
        });
        const secrets = newSecrets({
          you: "p1",
          address,
          code,
          token: hello.token,
          ...(hints === false && { hints }),
          ...(url && { url }),
        });
        const file = LogFile.create(path(), events);
        file.keepSecrets(secrets);
        const host = new Host(file, events, secrets, listener);
        await host.admit(connection, hello);
        resolve(host);
      },
    };
  });
}

/** The first move changes sides. The host asks only once it is ready for the guest's call. */
export async function hostRematch(host: Host, path: () => string): Promise<Host | Declined> {
  if (!host.awaitsRematch) return host.whenGone;
  const { rules, first, players } = host.game.state;
  const hosted = hostGame(
    host.listener,
    { rules, first: enemyOf(first) },
    { ...host.secrets, seat: players.p1, path },
  );
  host.askForRematch();
  const next = await Promise.race([hosted, host.whenGone]);
  if ("declined" in next) host.listener.close();
  return next;
}

export async function hostAgain(
  file: LogFile,
  events: readonly GameEvent[],
  secrets: Secrets,
  site: Site,
): Promise<Host> {
  const listener = new Listener(secrets.code, site);
  const peer = new Host(file, events, secrets, listener);
  const { host, port } = hostAndPort(secrets.address);
  await listener.open(host, port, "The guest will connect there, so resume once it is free");
  return peer;
}
