/** Starts hosting a new game, a rematch or a saved game. */
import { enemyOf, type GameEvent, type GameStarted, type Seat, type Secrets } from "../game/events.ts";
import { LogFile } from "../platform/node/log-file.ts";
import { opening } from "../referee/live-game.ts";
import { hostAndPort } from "./address.ts";
import { Host, whyNotAdmit } from "./host.ts";
import { Listener, type Site } from "./listener.ts";
import { newSecrets } from "./secrets.ts";

export interface HostOptions extends Pick<Secrets, "address" | "code" | "hints" | "url" | "series"> {
  /** Who plays this side. */
  readonly seat: Seat;
  /** Where the log goes. It is made when the game starts. */
  path(): string;
}

/** Waits for the first guest with the code. Until then, the guest of the `last` game may still come back to that. */
export function hostGame(
  listener: Listener,
  setup: Pick<GameStarted, "rules" | "first">,
  { address, code, hints, url, series, seat, path }: HostOptions,
  last?: Host,
): Promise<Host> {
  return new Promise((resolve) => {
    listener.policy = {
      seatFor: (token) => (last?.seatFor(token) === "theirs" ? "theirs" : "free"),
      isGuest: (digest) => !!last?.isGuest(digest),
      async admit(connection, hello) {
        if (last?.seatFor(hello.token) === "theirs") return last.admit(connection, hello);
        const reason = whyNotAdmit(hello, setup.rules, 0);
        if (reason) return connection.hangUp(reason);
        const events = opening({
          ...setup,
          players: { p1: seat, p2: { name: hello.name, agent: "remote" } },
        });
        const secrets = newSecrets({ you: "p1", address, code, token: hello.token, hints, url, series });
        const file = LogFile.create(path(), events);
        file.keepSecrets(secrets);
        const host = new Host(file, events, secrets, listener);
        await host.admit(connection, hello);
        resolve(host);
      },
    };
  });
}

/** The first move changes sides. */
export function hostRematch(host: Host, path: () => string): Promise<Host | undefined> {
  const { rules, first, players, winner } = host.game.state;
  const { p1, p2 } = host.secrets.series ?? { p1: 0, p2: 0 };
  const series = winner === "p1" ? { p1: p1 + 1, p2 } : { p1, p2: p2 + 1 };
  const options = { ...host.secrets, series, seat: players.p1, path };
  return host.rematch(() => hostGame(host.listener, { rules, first: enemyOf(first) }, options, host));
}

export async function resumeHosting(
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
