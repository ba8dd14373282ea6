/** Games on one machine: new, resumed or forked. */

import { type Daily, dailyChallengeOf, dailySetup } from "../../coach/daily.ts";
import { enemyOf, type GameEvent, type GameStarted, PLAYERS, type Player } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { drawSeed } from "../../game/random-source.ts";
import type { Game } from "../../game/state.ts";
import { canBeSpoiled, safeViewer } from "../../game/view.ts";
import type { Agent } from "../../players/agent.ts";
import { forkOf, keptByFork, withSecretsRedrawn } from "../../referee/fork.ts";
import { LiveGame, opening } from "../../referee/live-game.ts";
import type { OpenLog } from "../../referee/open-log.ts";
import { Referee } from "../../referee/referee.ts";
import {
  assertCanPlayOn,
  isSamePlayer,
  opponentIn,
  personIn,
  personNamed,
  reseated,
  twoPeople,
} from "../../referee/seating.ts";
import { secureRandom } from "../../referee/secure-random.ts";
import { copyNotice, fileName, type Platform } from "../platform.ts";
import { dailyGreeting } from "../play/daily.ts";
import { attemptsCounted } from "./daily-attempts.ts";
import type { Match, SeatFlags } from "./match.ts";
import { knowledgeOfPerson, memoryNotice } from "./memory.ts";

const REDRAWN = "The original is unfinished, so its hidden ships were placed again to fit the answers.";

interface Seating {
  readonly you: Player;
  /** None for a second person. */
  readonly opponent?: Agent;
  /** Who sits where from now on. */
  readonly players: Game["players"];
}

/** `against` is a program that is ready to play, a program's name, or "human". */
export async function newMatch(
  platform: Platform,
  { rules, first, seed }: Pick<GameStarted, "rules" | "first" | "seed">,
  against: Agent | string,
  flags: SeatFlags,
): Promise<Match> {
  const opponent = typeof against === "string" ? await opponentNamed(platform, against, flags) : against;
  const players = opponent
    ? { p1: personNamed(flags.name), p2: opponent.seat }
    : twoPeople(flags.name, flags.friend);
  // With a seed, saved games are not studied, so that the same seed always gives the same game.
  const memory = seed === undefined && flags.memory !== false;
  const knowledge =
    memory &&
    opponent?.seat.agent === "expert" &&
    (await knowledgeOfPerson(platform, rules, platform.person(players.p1.name)));
  return inNewLog(
    platform,
    opening({ rules, players, first, seed: seed ?? drawSeed(secureRandom), ...(knowledge && { knowledge }) }),
    { you: "p1", opponent, players },
    { ...flags, memory },
  );
}

export async function newDailyMatch(platform: Platform, daily: Daily, flags: SeatFlags): Promise<Match> {
  const setup = dailySetup(daily, personNamed(flags.name));
  const { players } = setup;
  const opponent = await platform.agent(players.p2.agent);
  return inNewLog(platform, opening(setup), { you: "p1", opponent, players }, flags);
}

/** Against the computer, the same side starts again. Two people take turns. */
export async function rematchAgainst(
  platform: Platform,
  { referee, you, flags }: Match,
  against: Agent | string,
): Promise<Match> {
  const { rules, first, players } = referee.game.state;
  if (typeof against !== "string") await against.wake?.();
  const starts = against === "human" ? enemyOf(first) : first === you ? "p1" : "p2";
  const names = { name: players[you].name, friend: players[enemyOf(you)].name };
  return newMatch(platform, { rules, first: starts }, against, {
    place: flags.place,
    memory: flags.memory,
    ...names,
  });
}

/** A new game that goes on from event `seq` of the log at `path`. */
export async function forkedMatch(
  platform: Platform,
  path: string,
  events: readonly GameEvent[],
  seq: number,
  flags: SeatFlags,
): Promise<Match> {
  const seating = await seatingOf(platform, fold(keptByFork(events, seq)), flags);
  return inFork(
    platform,
    { path, events, seq },
    seating,
    flags,
    "This is a fork: the original stays as it is.",
  );
}

export async function resumedMatch(platform: Platform, path: string, flags: SeatFlags): Promise<Match> {
  const { events, state, log } = await platform.reopenLog(path);
  try {
    const seating = await seatingOf(platform, state, flags);
    const reason = whyResumeInFork(platform, events[0] as GameStarted, seating.players);
    if (log && !reason) return await seated(platform, events, log, seating, flags);
    const match = reason
      ? await inFork(platform, { path, events, seq: state.seq }, seating, flags, reason)
      : await inNewLog(platform, events, seating, flags);
    log?.close();
    return { ...match, notice: reason ? `${match.notice} Its log is ${match.path}` : copyNotice(match.path) };
  } catch (error) {
    log?.close();
    throw error;
  }
}

function whyResumeInFork(
  platform: Platform,
  start: GameStarted,
  players: Game["players"],
): string | undefined {
  const changed = PLAYERS.find((player) => !isSamePlayer(start.players[player], players[player]));
  if (changed)
    return `${players[changed].name} takes over from ${start.players[changed].name}. A log names who fired, so the game goes on in a fork.`;
  const { daily, forkedFrom } = start;
  if (daily && !forkedFrom && attemptsCounted(platform, daily.date, players.p1.name) > daily.attempt)
    return "A later attempt at this daily game may have shown its fleet, so this one goes on in a fork.";
  return undefined;
}

/** Every fork is made here, so that none gives away the secrets of a game that can still go on. */
async function inFork(
  platform: Platform,
  { path, events, seq }: { path: string; events: readonly GameEvent[]; seq: number },
  seating: Seating,
  flags: SeatFlags,
  notice: string,
): Promise<Match> {
  const original = fold(events);
  const redraws = canBeSpoiled(original) && !flags.all;
  const real = keptByFork(events, seq);
  const kept = redraws ? withSecretsRedrawn(real, safeViewer(original), secureRandom) : real;
  const match = await inNewLog(platform, forkOf(kept, fileName(path), seating.players), seating, flags);
  return { ...match, notice: [notice, redraws && REDRAWN, match.notice].filter(Boolean).join(" ") };
}

/** A game that is over, for its end screen and a rematch. */
export async function finishedMatch(platform: Platform, path: string, flags: SeatFlags): Promise<Match> {
  const { events, state, log } = await platform.reopenLog(path);
  return seated(
    platform,
    events,
    log as OpenLog,
    await seatingOf(platform, { ...state, winner: null }, flags),
    flags,
  );
}

async function opponentNamed(
  platform: Platform,
  name: string,
  { timeout }: SeatFlags,
): Promise<Agent | undefined> {
  return name === "human" ? undefined : platform.agent(name, timeout);
}

async function seatingOf(platform: Platform, game: Game, flags: SeatFlags): Promise<Seating> {
  assertCanPlayOn(game, flags);
  const you = personIn(game, flags);
  const opponent = await opponentNamed(platform, opponentIn(game, flags), flags);
  const seat = opponent?.seat ?? twoPeople()[enemyOf(you)];
  return { you, opponent, players: reseated(game, { [you]: personNamed(flags.name), [enemyOf(you)]: seat }) };
}

async function inNewLog(
  platform: Platform,
  events: readonly GameEvent[],
  seating: Seating,
  flags: SeatFlags,
): Promise<Match> {
  return seated(platform, events, await platform.createLog(events, flags.save), seating, flags);
}

async function seated(
  platform: Platform,
  events: readonly GameEvent[],
  log: OpenLog,
  { you, opponent }: Seating,
  { place, memory }: SeatFlags,
): Promise<Match> {
  const start = events[0] as GameStarted;
  const daily = await dailyChallengeOf(start, (name) => platform.agent(name));
  log.cutTornLine?.();
  const game = new LiveGame(events, log);
  const person = { placesByHand: !!place };
  const referee = new Referee(game, { [you]: person, [enemyOf(you)]: opponent ?? person });
  const match: Match = {
    referee,
    you,
    opponent,
    people: opponent ? [you] : PLAYERS,
    path: log.path,
    flags: { as: you, place, memory },
    ...(start.knowledge && { notice: memoryNotice(start.knowledge) }),
    ...(daily && { extras: { daily, offersRematch: () => false }, notice: dailyGreeting(daily) }),
    // A failure closes the game, and `finish` reports it.
    start: () => void referee.playOn().catch(() => {}),
    finish() {
      game.close();
      return game.whenClosed.finally(() => log.close());
    },
    rematch: () => rematchAgainst(platform, match, opponent ?? "human"),
    dismiss: async () => opponent?.close?.(),
  };
  return match;
}
