/** A club's players, for load. Node's own HTTP client would take longer over a move than the server does. */
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { WebSocket } from "ws";
import {
  type Credentials,
  type GameEvent,
  type GameUpdate,
  PLAYERS,
  type Player,
  type Ship,
  type SocketMoveStored,
  type SocketRefusal,
  startOf,
  type TimeControl,
} from "../../src/game/events.ts";

/** A game to be played again. */
export interface Script {
  readonly log: readonly GameEvent[];
  readonly fleets: Readonly<Record<Player, Ship[]>>;
  readonly shots: readonly { readonly player: Player; readonly square: string }[];
}

export function scriptOf(log: readonly GameEvent[]): Script {
  const fleets = log.flatMap((event) => (event.type === "fleet.placed" ? [[event.player, event.ships]] : []));
  const shots = log.flatMap((event) =>
    event.type === "shot.fired" ? [{ player: event.player, square: event.square }] : [],
  );
  return { log, fleets: Object.fromEntries(fleets), shots };
}

/** One kept connection, with one request at a time. */
export class HttpLine {
  token = "";
  private readonly socket: Socket;
  private received = "";
  private settle?: (reply: string | Error) => void;

  constructor(readonly port: number) {
    this.socket = connect({ host: "127.0.0.1", port, noDelay: true }).setEncoding("latin1");
    this.socket.on("data", (text: string) => this.take(text)).on("error", (error) => this.settle?.(error));
  }

  /** A POST if there is a body. */
  request<Reply>(path: string, body?: unknown): Promise<Reply> {
    const text = JSON.stringify(body) ?? "";
    const token = this.token && `authorization: Bearer ${this.token}\r\n`;
    const head = `${body ? "POST" : "GET"} ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\n${token}content-type: application/json`;
    this.socket.write(`${head}\r\ncontent-length: ${text.length}\r\n\r\n${text}`);
    return new Promise((resolve, reject) => {
      this.settle = (reply) => (reply instanceof Error ? reject(reply) : resolve(JSON.parse(reply)));
    });
  }

  close(): void {
    this.socket.destroy();
  }

  private take(text: string): void {
    this.received += text;
    const start = this.received.indexOf("\r\n\r\n") + 4;
    const length = Number(/content-length: (\d+)/i.exec(this.received)?.[1]);
    if (start < 4 || this.received.length < start + length) return;
    const [isOk, body] = [this.received.startsWith("HTTP/1.1 200"), this.received.slice(start)];
    this.received = "";
    this.settle?.(isOk ? body : new Error(body));
  }
}

/** A game with both players connected, whose fleets are placed. */
export interface ReadyGame {
  /** Makes the shot with this number. Resolves when both players have been sent it. */
  shoot(index: number): Promise<unknown>;
  /** As the players were told. */
  readonly winner: Player | undefined;
  close(): void;
}

/** Resolves a promise each time that both players have heard. */
export class BothHear {
  private count = 0;
  private resolve = (): void => {};

  heard(): void {
    if (++this.count % 2 === 0) this.resolve();
  }

  next(): Promise<void> {
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }
}

export const LONG_CLOCK: TimeControl = { seconds: 3600, increment: 1 };

let joined = 0;

export async function newPlayer(port: number): Promise<HttpLine> {
  const line = new HttpLine(port);
  line.token = (await line.request<Credentials>("/api/players", { name: `Player ${++joined}` })).token;
  return line;
}

/** A rated game with a clock, in which every move has a key. */
export async function readyClubGame(
  port: number,
  { log, fleets, shots }: Script,
  via: "http" | "socket" = "http",
): Promise<ReadyGame> {
  const lines = { p1: await newPlayer(port), p2: await newPlayer(port) };
  const { id } = await lines.p1.request<{ id: string }>("/api/games", {
    rules: startOf(log).rules.name,
    clock: LONG_CLOCK,
  });
  await lines.p2.request(`/api/games/${id}/join`, {});
  const moves = `/api/games/${id}/moves`;
  for (const player of PLAYERS) await lines[player].request(moves, { type: "place", ships: fleets[player] });
  const both = new BothHear();
  let winner: Player | undefined;
  const following = both.next();
  const sockets = PLAYERS.map((player) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/live`);
    void once(socket, "open").then(() => {
      socket.send(JSON.stringify({ say: "sign-in", token: lines[player].token }));
      socket.send(JSON.stringify({ say: "follow", game: id }));
    });
    return socket.on("message", (data) => {
      const message: GameUpdate | SocketMoveStored | SocketRefusal = JSON.parse(String(data));
      if (message.say === "refused") throw new Error(message.message);
      const last = message.say === "update" ? message.events.at(-1) : undefined;
      if (last?.type === "game.won") winner = last.player;
      if (last) both.heard();
    });
  });
  await following;
  return {
    shoot(index) {
      const { player, square } = shots[index];
      const move = { type: "fire", square, key: String(index) };
      if (via === "http") return Promise.all([both.next(), lines[player].request(moves, move)]);
      sockets[PLAYERS.indexOf(player)].send(JSON.stringify({ say: "move", game: id, move }));
      return both.next();
    },
    get winner() {
      return winner;
    },
    close() {
      for (const socket of sockets) socket.terminate();
      for (const player of PLAYERS) lines[player].close();
    },
  };
}
