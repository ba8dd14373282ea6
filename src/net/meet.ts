/** How the two sides of a game come to be: for the first time, or from a log. */

import { setTimeout as sleep } from "node:timers/promises";
import { CONNECTION_DELAYS } from "../../machines/connection.ts";
import { enemyOf, type GameEvent, type GameStarted, type Seat, type Welcome } from "../core/events.ts";
import { whyUnknownTo } from "../core/known-rules.ts";
import { whyNoFleet } from "../core/placement.ts";
import { Refusal } from "../core/refusal.ts";
import { seenBy } from "../core/view.ts";
import { LogFile } from "../disk/log-file.ts";
import { opening } from "../engine/live-game.ts";
import { INITIAL_STATE } from "../log/fold.ts";
import { validateEvent } from "../log/validate.ts";
import { whyNot } from "../log/why-not.ts";
import { hostAndPort } from "./address.ts";
import { Connection } from "./connection.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { Listener } from "./listener.ts";
import type { Peer } from "./peer.ts";
import { loadSecrets, newSecrets, randomHex, saveSecrets } from "./secrets.ts";
import { LONGEST_NAME } from "./wire.ts";

export interface Meeting {
  readonly address: string;
  readonly code: string;
  /** Who plays this side. */
  readonly seat: Seat;
  /** False if the host forbids them. */
  readonly hints?: boolean;
  /** Where the log goes. It is made when the game starts. */
  path(): string;
}

/** Waits for the first guest with the code. */
export function hostGame(
  listener: Listener,
  setup: Pick<GameStarted, "rules" | "first">,
  { address, code, seat, path, hints }: Meeting,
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
        });
        const file = LogFile.create(path(), events);
        saveSecrets(file.path, secrets);
        const host = new Host(file, events, secrets, listener);
        await host.admit(connection, hello);
        resolve(host);
      },
    };
  });
}

export async function joinGame({ address, code, seat, path }: Meeting, signal?: AbortSignal): Promise<Guest> {
  const secrets = newSecrets({ you: "p2", address, code, token: randomHex() });
  const connection = Connection.dial(secrets, { name: seat.name, have: 0, rematch: seat.agent === "human" });
  const unanswered = new Refusal("network", "it does not answer");
  const silence = sleep(CONNECTION_DELAYS.greeting, unanswered, { ref: false, signal }).catch(
    () => unanswered,
  );
  const greeting = await Promise.race([readOpening(connection, seat), silence]);
  if (greeting instanceof Refusal) {
    connection.hangUp();
    throw new Refusal("network", `cannot join ${address}: ${greeting.message}`);
  }
  const { start, welcome } = greeting;
  const file = LogFile.create(path(), [start]);
  saveSecrets(file.path, secrets);
  return new Guest(file, [start], secrets, { connection, welcome });
}

async function readOpening(
  connection: Connection,
  seat: Seat,
): Promise<{ start: GameStarted; welcome?: Welcome } | Refusal> {
  let welcome: Welcome | undefined;
  for (let message = await connection.read(); message; message = await connection.read()) {
    if (message instanceof Refusal) return message;
    if (message.say === "refused") return new Refusal("network", message.reason);
    if (message.say === "welcome") welcome = message;
    if (message.say !== "event") continue;
    const start = guestsOpening(message.event, seat);
    return start instanceof Refusal ? start : { start, welcome };
  }
  return new Refusal("network", connection.why);
}

/**
 * The next game between the same two, who meet as they did the first time, and swap the first move.
 * The host asks only once it is ready for the guest's call.
 */
export async function rematchOf(
  peer: Peer,
  path: () => string,
): Promise<Peer | { readonly refused: string }> {
  const { rules, first, players } = peer.game.state;
  const meeting = { ...peer.secrets, seat: players[peer.you], path };
  const gone = peer.whenGone.then(() => ({ refused: `${peer.enemyName} has left.` }));
  if (!peer.awaitsRematch) return gone;
  if (!(peer instanceof Host)) {
    peer.askForRematch();
    return (await Promise.race([peer.rematchAsked, gone])) ?? joinGame(meeting);
  }
  const hosted = hostGame(peer.listener, { rules, first: enemyOf(first) }, meeting);
  peer.askForRematch();
  const next = await Promise.race([hosted, gone]);
  if ("refused" in next) peer.listener.close();
  return next;
}

/** In each side's own log, it is the other who is remote. */
function guestsOpening(value: unknown, seat: Seat): GameStarted | Refusal {
  const start = validateEvent(value);
  if (start instanceof Refusal) return start;
  const refusal = whyNot(INITIAL_STATE, start);
  if (refusal || start.type !== "game.started") return refusal as Refusal;
  return (
    whyNoFleet(start.rules) ?? {
      ...seenBy(start, "p2"),
      players: { p1: { name: start.players.p1.name.slice(0, LONGEST_NAME), agent: "remote" }, p2: seat },
    }
  );
}

export async function rejoinGame(file: LogFile, events: readonly GameEvent[]): Promise<Peer> {
  const secrets = loadSecrets(file.path);
  if (secrets.you === "p2") return new Guest(file, events, secrets);
  const listener = new Listener(secrets.code);
  const peer = new Host(file, events, secrets, listener);
  const { host, port } = hostAndPort(secrets.address);
  await listener.open(host, port, "The guest will connect there, so resume once it is free");
  return peer;
}
