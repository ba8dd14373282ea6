/** How many moves a club's server takes, how many games at once, and what its finished games cost. */
import { setTimeout as sleep } from "node:timers/promises";
import { fold } from "../../src/game/fold.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { playedGames } from "../games.ts";
import { medians, milliseconds, ms, quantile, report, times } from "../measure.ts";
import { fillClub } from "./archive.ts";
import { HttpLine, type ReadyGame, readyClubGame, type Script, scriptOf } from "./client.ts";
import { readyPeerGame } from "./peer.ts";
import {
  megabytes,
  newSqlite,
  pinToCores,
  processorSeconds,
  type ServerProcess,
  startClubServer,
  startServer,
} from "./processes.ts";

type Ready = (port: number, script: Script) => Promise<ReadyGame>;

/** Moves for each second that passed, and for each that the server ran. */
type Rates = Record<"elapsed" | "processor", number>;

const whole = (number: number): string => Math.round(number).toLocaleString("en");

async function scripts(count: number): Promise<Script[]> {
  const different = (await playedGames(PRESETS.classic, Math.min(count, 100))).map(scriptOf);
  return Array.from({ length: count }, (_, index) => different[index % different.length]);
}

async function readyAll(server: ServerProcess, ready: Ready, all: readonly Script[]): Promise<ReadyGame[]> {
  const games: ReadyGame[] = [];
  for (let start = 0; start < all.length; start += 50)
    games.push(
      ...(await Promise.all(all.slice(start, start + 50).map((script) => ready(server.port, script)))),
    );
  return games;
}

/** Plays all the games at once, each as fast as it can. */
async function rates(server: ServerProcess, ready: Ready, all: readonly Script[]): Promise<Rates> {
  const games = await readyAll(server, ready, all);
  const play = async (game: ReadyGame, index: number): Promise<void> => {
    for (const shot of all[index].shots.keys()) await game.shoot(shot);
  };
  const before = processorSeconds(server);
  const taken = await milliseconds(() => Promise.all(games.map(play)));
  const busy = processorSeconds(server) - before;
  if (games.some(({ winner }, index) => winner !== fold(all[index].log).winner))
    throw new Error("a server played another game");
  for (const game of games) game.close();
  const moves = all.flatMap(({ shots }) => shots).length;
  return { elapsed: (1000 * moves) / taken, processor: moves / busy };
}

export async function clubMoves(count = "100", rounds = "3"): Promise<void> {
  const all = await scripts(Number(count));
  const peer = await startServer(process.argv[1], "boardgame-server");
  const club = await startClubServer(newSqlite());
  const entrants: [string, ServerProcess, Ready][] = [
    ["boardgame.io, in memory", peer, readyPeerGame],
    ["battle, on disk, moves by socket", club, (port, script) => readyClubGame(port, script, "socket")],
    ["battle, on disk, moves by HTTP", club, readyClubGame],
  ];
  const results = entrants.map((): Rates[] => []);
  [peer, club].forEach(pinToCores);
  for (let round = 0; round <= Number(rounds); round++)
    for (const [index, [, server, ready]] of entrants.entries()) {
      const measured = await rates(server, ready, all);
      // The first round only warms the code up.
      if (round > 0) results[index].push(measured);
    }
  await Promise.all([peer.stop(), club.stop()]);
  const rate = (index: number, kind: keyof Rates, share: number): number =>
    quantile(
      results[index].map((each) => each[kind]),
      share,
    );
  const beside = (index: number, kind: keyof Rates): string =>
    `${whole(rate(index, kind, 0.5))} (${times(rate(index, kind, 0.5) / rate(0, kind, 0.5))})`;
  report(`A club's moves: ${count} classic games at once, each move sent on to both players, on one core`, [
    ["", "moves a second", "for each second of processor", "worst round to the peer's best"],
    ...entrants.map(([name], index) => [
      name,
      beside(index, "elapsed"),
      beside(index, "processor"),
      index > 0 ? times(rate(index, "elapsed", 0) / rate(0, "elapsed", 1)) : "",
    ]),
  ]);
}

const MOVE_MS = 2_000;

/** A move's time runs from when it was due, so a stall counts against every move that it delays. */
export async function clubCrowd(count = "2000", seconds = "300"): Promise<void> {
  const all = await scripts(Number(count));
  const server = await startClubServer(newSqlite());
  pinToCores(server);
  const games = await readyAll(server, readyClubGame, all);
  const delays: number[] = [];
  const [start, before] = [performance.now(), processorSeconds(server)];
  const play = async (game: ReadyGame, index: number): Promise<void> => {
    const moves = Math.min(all[index].shots.length, (1000 * Number(seconds)) / MOVE_MS);
    for (let shot = 0; shot < moves; shot++) {
      const due = start + MOVE_MS * (shot + index / games.length);
      await sleep(Math.max(0, due - performance.now()));
      await game.shoot(shot);
      delays.push(performance.now() - due);
    }
  };
  await Promise.all(games.map(play));
  const busy = (processorSeconds(server) - before) / ((performance.now() - start) / 1000);
  report(
    `A crowd: ${whole(games.length)} games at once, each moving every 2 s, until both players have the move`,
    [
      ["moves", "median", "99th percentile", "slowest", "most memory", "of one core"],
      [
        whole(delays.length),
        ...[0.5, 0.99, 1].map((share) => ms(quantile(delays, share))),
        `${megabytes(server, "VmHWM")} MB`,
        `${whole(100 * busy)}%`,
      ],
    ],
  );
  for (const game of games) game.close();
  await server.stop();
}

export async function clubArchive(count = "100000"): Promise<void> {
  const many = Number(count);
  const few = many / 100;
  const sizes = [
    [few, few],
    [many, few],
    [few, many],
  ];
  const clubs: { file: string; token: string }[] = [];
  for (const [finished, idle] of sizes) clubs.push(await fillClub(finished, idle));
  const startUp =
    ({ file }: (typeof clubs)[0]) =>
    async (): Promise<number> => {
      const start = performance.now();
      const server = await startClubServer(file);
      const taken = performance.now() - start;
      await server.stop();
      return taken;
    };
  const starts = await medians(7, ...clubs.map(startUp));
  const servers = await Promise.all(clubs.map(({ file }) => startClubServer(file)));
  await sleep(3_000);
  const memory = servers.map((server) => `${megabytes(server, "VmRSS")} MB`);
  const lines = servers.map(({ port }, index) =>
    Object.assign(new HttpLine(port), { token: clubs[index].token }),
  );
  const lobbies = await medians(
    300,
    ...lines.map((line) => () => milliseconds(() => line.request("/api/lobby"))),
  );
  for (const line of lines) line.close();
  await Promise.all(servers.map((server) => server.stop()));
  const beside = (all: number[], index: number): string =>
    `${ms(all[index])} (${times(all[index] / all[0])})`;
  report("A club with many games", [
    ["finished", "idle", "start-up", "the lobby", "memory"],
    ...sizes.map((size, index) => [
      ...size.map(whole),
      beside(starts, index),
      beside(lobbies, index),
      memory[index],
    ]),
  ]);
}
