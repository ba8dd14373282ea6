/** Kills a club's server while games are played on it, and checks every game afterwards. */
import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { WebSocket } from "ws";
import { openClubDatabase } from "../../src/club/store/open.ts";
import { rebuildRatings } from "../../src/club/store/rating-store.ts";
import { type GameEvent, PLAYERS, type Player, startOf } from "../../src/game/events.ts";
import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { faultIn } from "../../src/log/audit.ts";
import { parseReading } from "../../src/log/parse.ts";
import { randomHex } from "../../src/net/secrets.ts";
import { LONG_CLOCK, type Script, scriptOf } from "../club/client.ts";
import { newSqlite, type ServerProcess, startClubServer } from "../club/processes.ts";
import { playedGame } from "../games.ts";
import type { Trial } from "./trial.ts";

const GAMES_A_KILL = 8;
const PATIENCE_MS = 50_000;
/** A server in which databases may be created. Without it, only SQLite is tried. */
const POSTGRES = process.env.BATTLE_TEST_POSTGRES;
const SETUPS = ["SQLite", ...(POSTGRES ? ["PostgreSQL"] : [])].flatMap((kind) =>
  [1, 2].map((processes) => ({ kind, processes })),
);

/** A club that lasts through many kills. */
interface KilledClub {
  readonly database: string;
  readonly servers: ServerProcess[];
  readonly tokens: Record<Player, string>;
  /** Called for each move that is acknowledged. */
  onMove(): void;
  /** Requests that got no reply. */
  repeats: number;
}

const clubs = new Map<unknown, KilledClub>();
const created: string[] = [];

export const clubKills: Trial = {
  count: 200,
  async run(random, number) {
    const setup = SETUPS[number % SETUPS.length];
    const club = clubs.get(setup) ?? (await startClub(setup));
    clubs.set(setup, club);
    const scripts: Script[] = [];
    while (scripts.length < GAMES_A_KILL) {
      const turns = pick(["alternate", "again", "salvo"] as const, random);
      scripts.push(
        scriptOf(
          await playedGame(
            { ...PRESETS.classic, rows: 4, columns: 4, fleet: [3, 2], turns },
            random.below(1e9),
          ),
        ),
      );
    }
    const moves = scripts.flatMap(({ shots }) => shots).length;
    club.repeats = 0;
    await Promise.all([
      killAfter(club, 1 + random.below(moves), random),
      timeOut(club, scripts[0]),
      ...scripts.map((script) => play(club, script)),
    ]);
    await checkRatings(club);
    return [
      `kills on ${setup.kind} with ${setup.processes} serving`,
      ...(club.repeats > 0 ? ["kills that cut off a request"] : []),
      ...Array(moves).fill("shots"),
    ];
  },
  async close() {
    await Promise.all([...clubs.values()].flatMap(({ servers }) => servers.map((server) => server.stop())));
    for (const name of created) await onPostgres(`drop database ${name} with (force)`);
  },
};

async function onPostgres(query: string): Promise<void> {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(query).finally(() => client.end());
}

async function newPostgres(): Promise<string> {
  const name = `battle_stress_${randomHex()}`;
  await onPostgres(`create database ${name}`);
  created.push(name);
  return Object.assign(new URL(String(POSTGRES)), { pathname: name }).href;
}

async function startClub({ kind, processes }: (typeof SETUPS)[0]): Promise<KilledClub> {
  const database = kind === "SQLite" ? newSqlite() : await newPostgres();
  const servers = await Promise.all(Array.from({ length: processes }, () => startClubServer(database)));
  const club: KilledClub = { database, servers, tokens: { p1: "", p2: "" }, onMove: () => {}, repeats: 0 };
  for (const name of PLAYERS)
    club.tokens[name] = JSON.parse(await call(club, "players", undefined, { name })).token;
  return club;
}

async function killAfter(club: KilledClub, moves: number, random: RandomSource): Promise<void> {
  const [index, delay] = [random.below(club.servers.length), random.below(4)];
  let made = 0;
  await new Promise<void>((resolve) => {
    club.onMove = () => ++made === moves && resolve();
  });
  await sleep(delay);
  await club.servers[index].stop("SIGKILL");
  club.servers[index] = await startClubServer(club.database);
}

let turn = 0;

/** As a load balancer would choose. */
function anyServer({ servers }: KilledClub): ServerProcess | undefined {
  const up = servers.filter(({ child }) => !child.killed);
  return up[turn++ % up.length];
}

/** Sends a request until it is answered, as a client does. Any refusal is a fault. */
async function call(club: KilledClub, path: string, player?: Player, body?: unknown): Promise<string> {
  const headers = player && { authorization: `Bearer ${club.tokens[player]}` };
  const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
    const server = anyServer(club);
    if (!server) continue;
    const reply = await fetch(`http://127.0.0.1:${server.port}/api/${path}`, init)
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => undefined);
    if (reply?.status === 200) return reply.text;
    ok(!reply, `${path} ${init.body} got ${reply?.text}`);
    club.repeats++;
  }
  throw new Error(`${path} got no reply`);
}

async function begin(club: KilledClub, { log, fleets }: Script, clock = LONG_CLOCK): Promise<string> {
  const { id } = JSON.parse(await call(club, "games", "p1", { rules: startOf(log).rules, clock }));
  await call(club, `games/${id}/join`, "p2", {});
  for (const player of PLAYERS)
    await call(club, `games/${id}/moves`, player, { type: "place", ships: fleets[player], key: "fleet" });
  return id;
}

async function play(club: KilledClub, script: Script): Promise<void> {
  const id = await begin(club, script);
  const shoot = async (): Promise<void> => {
    for (const { player, square } of script.shots) {
      await call(club, `games/${id}/moves`, player, { type: "fire", square, key: square });
      club.onMove();
    }
  };
  const [log] = await Promise.all([watchedLog(club, id), shoot()]);
  deepStrictEqual(scriptOf(log).shots, script.shots, "every acknowledged shot is in the log, once");
  equal(log.length, script.log.length);
}

/** A game in which nobody fires, so that its clock runs out around the time of the kill. */
async function timeOut(club: KilledClub, script: Script): Promise<void> {
  const log = await watchedLog(club, await begin(club, script, { seconds: 1, increment: 0 }));
  deepStrictEqual(
    log.slice(4).map((event) => "cause" in event && event.cause),
    ["out-of-time"],
  );
}

/** Watches a game to its end, through lost connections. Gives its log, which must verify and be what was shown. */
async function watchedLog(club: KilledClub, game: string): Promise<readonly GameEvent[]> {
  const shown: GameEvent[] = [];
  const isOver = (): boolean => shown.at(-1)?.type === "game.won";
  for (const end = Date.now() + PATIENCE_MS; !isOver() && Date.now() < end; await sleep(20)) {
    const server = anyServer(club);
    if (!server) continue;
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/live`);
    socket.on("open", () => socket.send(JSON.stringify({ say: "follow", game, from: shown.length })));
    socket.on("message", (data) => {
      shown.push(...JSON.parse(String(data)).events);
      if (isOver()) socket.close();
    });
    await once(socket, "close").catch(() => {});
  }
  const reading = parseReading(await call(club, `games/${game}/events`));
  equal(faultIn(reading), undefined);
  deepStrictEqual(
    shown,
    viewOf(reading.events, "onlooker"),
    "a spectator was shown the log, no more and no less",
  );
  return reading.events;
}

async function checkRatings({ database }: KilledClub): Promise<void> {
  const { db, close } = await openClubDatabase(database);
  const ratings = (): Promise<unknown> => db.selectFrom("ratings").selectAll().orderBy("player").execute();
  const [live, , rebuilt] = [await ratings(), await rebuildRatings(db), await ratings()];
  await close();
  deepStrictEqual(live, rebuilt, "the logs give the same ratings");
}
