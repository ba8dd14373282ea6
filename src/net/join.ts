/** How a guest comes into a game. */
import { CONNECTION_DELAYS } from "../../machines/connection.ts";
import { whyNoFleet } from "../game/board/placement.ts";
import type { GameEvent, GameStarted, Seat, Welcome } from "../game/events.ts";
import { INITIAL_STATE } from "../game/fold.ts";
import { Refusal } from "../game/refusal.ts";
import { seenBy } from "../game/view.ts";
import { whyNot } from "../game/why-not.ts";
import { validateEvent } from "../log/validate.ts";
import type { Eventually } from "../players/agent.ts";
import type { OpenLog } from "../referee/open-log.ts";
import { Connection, type Dial } from "./connection.ts";
import { Guest } from "./guest.ts";
import type { Declined } from "./peer.ts";
import { newSecrets, randomHex } from "./secrets.ts";
import { LONGEST_NAME } from "./wire.ts";

export interface Joining {
  readonly address: string;
  readonly code: string;
  /** Who plays this side. */
  readonly seat: Seat;
  readonly dial: Dial;
  createLog(events: readonly GameEvent[]): Eventually<OpenLog>;
}

export async function joinGame(
  { address, code, seat, dial, createLog }: Joining,
  signal?: AbortSignal,
): Promise<Guest> {
  const secrets = newSecrets({ you: "p2", address, code, token: randomHex() });
  const connection = Connection.dial(dial, secrets, {
    name: seat.name,
    have: 0,
    rematch: seat.agent === "human",
  });
  const giveUp = (): void => {
    connection.why = "it does not answer";
    connection.hangUp();
  };
  const timer = setTimeout(giveUp, CONNECTION_DELAYS.greeting);
  signal?.addEventListener("abort", giveUp);
  const greeting = await readOpening(connection, seat);
  clearTimeout(timer);
  signal?.removeEventListener("abort", giveUp);
  if (greeting instanceof Refusal) {
    connection.hangUp();
    throw new Refusal("network", `cannot join ${address}: ${greeting.message}`);
  }
  const { start, welcome } = greeting;
  const log = await createLog([start]);
  await log.keepSecrets(secrets);
  return new Guest(log, [start], secrets, dial, { connection, welcome });
}

/** The guest calls again once the host, too, has asked for a rematch. */
export async function joinRematch(guest: Guest, createLog: Joining["createLog"]): Promise<Guest | Declined> {
  if (!guest.awaitsRematch) return guest.whenGone;
  guest.askForRematch();
  const joining = { ...guest.secrets, seat: guest.game.state.players.p2, dial: guest.dial, createLog };
  return (await Promise.race([guest.rematchAsked, guest.whenGone])) ?? joinGame(joining);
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
