/** Joins a game as the guest. */
import { CONNECTION_DELAYS } from "../../machines/connection.ts";
import { assertFleetFits } from "../game/board/placement.ts";
import type { GameEvent, GameStarted, Seat, Welcome } from "../game/events.ts";
import { fold } from "../game/fold.ts";
import { Refusal } from "../game/refusal.ts";
import { seenBy } from "../game/view.ts";
import { validateEvent } from "../log/validate.ts";
import { LONGEST_NAME, type MaybePromise } from "../players/agent.ts";
import type { OpenLog } from "../referee/open-log.ts";
import { Connection, type Dial } from "./connection.ts";
import { Guest } from "./guest.ts";
import { newSecrets, randomHex } from "./secrets.ts";

export interface JoinOptions {
  readonly address: string;
  readonly code: string;
  /** By default a new one. */
  readonly token?: string;
  /** Who plays this side. */
  readonly seat: Seat;
  readonly dial: Dial;
  createLog(events: readonly GameEvent[]): MaybePromise<OpenLog>;
}

export async function joinGame(
  { address, code, token = randomHex(), seat, dial, createLog }: JoinOptions,
  signal?: AbortSignal,
): Promise<Guest> {
  const known = newSecrets({ you: "p2", address, code, token });
  const connection = Connection.dial(dial, known, {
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
  try {
    const { start, welcome } = await readOpening(connection, seat)
      .catch((error) => {
        throw new Refusal("network", `cannot join ${address}: ${error.message}`);
      })
      .finally(() => clearTimeout(timer));
    const secrets = { ...known, hints: welcome?.hints, series: welcome?.series };
    const log = await createLog([start]);
    await log.keepSecrets(secrets);
    return new Guest(log, [start], secrets, dial, { connection, welcome });
  } catch (error) {
    connection.hangUp();
    throw error;
  } finally {
    signal?.removeEventListener("abort", giveUp);
  }
}

/** Every try has the same token, so that the host recognises a guest whose first try was interrupted. */
export function joinRematch(guest: Guest, createLog: JoinOptions["createLog"]): Promise<Guest | undefined> {
  const { secrets, game, dial } = guest;
  const options = { ...secrets, token: randomHex(), seat: game.state.players.p2, dial, createLog };
  return guest.rematch((signal) => joinGame(options, signal));
}

async function readOpening(
  connection: Connection,
  seat: Seat,
): Promise<{ start: GameStarted; welcome?: Welcome }> {
  let welcome: Welcome | undefined;
  for (let message = await connection.read(); message; message = await connection.read()) {
    if (message.say === "refused") throw new Refusal("network", message.reason);
    if (message.say === "welcome") welcome = message;
    if (message.say === "event") return { start: guestsOpening(message.event, seat), welcome };
  }
  throw new Refusal("network", connection.why);
}

/** The host's first event, as the guest logs it: with the host as the remote player. */
function guestsOpening(value: unknown, seat: Seat): GameStarted {
  const start = validateEvent(value);
  if (start.type !== "game.started") throw new Refusal("out-of-order", "its log does not open with a game");
  const { rules, players } = fold([start]);
  assertFleetFits(rules);
  return {
    ...seenBy(start, "p2"),
    players: { p1: { name: players.p1.name.slice(0, LONGEST_NAME), agent: "remote" }, p2: seat },
  };
}
