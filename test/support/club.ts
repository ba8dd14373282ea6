/** A club in this process, on loopback, with callers of its API. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { type ServeOptions, serveClub } from "../../src/club/serve.ts";
import { randomHex } from "../../src/net/secrets.ts";
import { gamePage } from "../../src/ui/browser/page.tsx";
import { fleet } from "./rules.ts";
import { tempFolder } from "./temp-folder.ts";

/** With these rules and ships, whoever fires at A1 and A2 wins. */
export const TINY = { rows: 3, columns: 3, fleet: [2] };
export const SHIPS = fleet("A1-A2");

/** `.ci/run` sets it to a server in which the tests may create databases. */
const POSTGRES = process.env.BATTLE_TEST_POSTGRES;
export const DATABASES = POSTGRES ? ["sqlite", "postgres"] : ["sqlite"];

/** An empty database that is removed when the test ends. */
export async function newDatabase(kind = "sqlite"): Promise<string> {
  if (kind === "sqlite") return join(tempFolder(), "club.sqlite");
  const name = `battle_test_${randomHex()}`;
  await onPostgres(`create database ${name}`);
  onTestFinished(() => onPostgres(`drop database ${name} with (force)`));
  return Object.assign(new URL(POSTGRES), { pathname: name }).href;
}

export async function onPostgres(query: string): Promise<void> {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(query).finally(() => client.end());
}

/** A clock that stands still until `pass` moves it. A club that runs meanwhile takes the jump for time that it was up. */
export function testTime() {
  let time = Date.parse("2026-01-31T18:00:00Z");
  const pass = (ms: number): void => {
    time += ms;
  };
  return { clock: () => time, downAfterMs: Number.MAX_SAFE_INTEGER, pass };
}

const builtPage = () =>
  gamePage(
    { script: readFileSync("dist/club-page.js", "utf8"), style: readFileSync("dist/club-page.css", "utf8") },
    { isClub: true },
  );

/** It stops when the test ends. For a restart, `stop()` it and start another with its `database` and `port`. */
export async function startClub(options: Partial<ServeOptions> = {}) {
  const database = options.database ?? (await newDatabase());
  const running = await serveClub({ bind: "127.0.0.1", port: 0, page: builtPage, ...options, database });
  onTestFinished(running.stop);
  const url = `http://127.0.0.1:${running.port}/`;
  const visitor = new Caller(url);

  async function member(name: string, more = {}): Promise<Caller> {
    const { id, token } = await visitor.post("players", { name, invite: running.invite, ...more });
    return new Caller(url, token, id);
  }

  /** A game in which both have placed `SHIPS`. */
  async function game(p1: Caller, p2: Caller, challenge = {}): Promise<string> {
    const { id } = await p1.post("games", { rules: TINY, ...challenge });
    await p2.post(`games/${id}/join`);
    for (const player of [p1, p2]) await player.move(id, { type: "place", ships: SHIPS });
    return id;
  }

  return { ...running, url, database, visitor, member, game };
}

/** A refusal rejects, with its `status`, `code` and `message`. */
export class Caller {
  constructor(
    readonly url: string,
    readonly token?: string,
    readonly id?: string,
  ) {}

  /** The same player at another process. */
  at({ url }: { url: string }): Caller {
    return new Caller(url, this.token, this.id);
  }

  async request(path: string, init: RequestInit = {}): Promise<string> {
    const headers = {
      connection: "close",
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...init.headers,
    };
    const response = await fetch(`${this.url}api/${path}`, { ...init, headers });
    if (response.ok) return response.text();
    throw Object.assign(new Error(), await response.json(), { status: response.status });
  }

  async get(path: string) {
    return JSON.parse(await this.request(path));
  }

  async post(path: string, body?: unknown) {
    return JSON.parse(await this.request(path, { method: "POST", body: JSON.stringify(body) }));
  }

  move(game: string, move: unknown) {
    return this.post(`games/${game}/moves`, move);
  }

  fire(game: string, square: string, key?: string) {
    return this.move(game, { type: "fire", square, key });
  }

  log(game: string): Promise<string> {
    return this.request(`games/${game}/events`);
  }

  async events(game: string) {
    return (await this.log(game))
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  /** A signed-in socket, with all that it has been sent. */
  async live(...requests: unknown[]) {
    const socket = new WebSocket(`${this.url}api/live`);
    const messages = [];
    socket.on("message", (data) => messages.push(JSON.parse(String(data))));
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    const send = (message: unknown) => socket.send(JSON.stringify(message));
    if (this.token) send({ say: "sign-in", token: this.token });
    requests.forEach(send);
    return { socket, messages, send, events: () => messages.flatMap(({ events = [] }) => events) };
  }
}
