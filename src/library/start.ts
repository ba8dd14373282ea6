/** Starts a new game, resumes a logged one, or plays many between programs. */

import { freeze } from "immer";
import { assertFleetFits } from "../game/board/placement.ts";
import { type GameEvent, PLAYERS, type Player, type Rules, type Seat } from "../game/events.ts";
import type { Inspect } from "../game/fold.ts";
import { drawSeed, randomFor } from "../game/random-source.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { isPreset, PRESETS, type Preset } from "../game/rules.ts";
import type { GameState } from "../game/state.ts";
import { isSolo } from "../game/turns.ts";
import { rulesFrom } from "../log/rule-file.ts";
import { isRecord, validateEvent } from "../log/validate.ts";
import type { Agent } from "../players/agent.ts";
import { defaultOpponent, isOpponent } from "../players/roster.ts";
import { LiveGame, opening, type Store } from "../referee/live-game.ts";
import { type HumanPlayer, Referee } from "../referee/referee.ts";
import { assertCanPlayOn, hiddenFleetIn, isSamePlayer, PERSON, twoPeople } from "../referee/seating.ts";
import { secureRandom } from "../referee/secure-random.ts";
import { playWholeGame } from "../referee/whole-game.ts";
import { gameOf, type LibraryGame } from "./game.ts";
import { agentFor, type ComputerPlayer } from "./players.ts";

interface RulesAndSeed {
  /** A preset, or rules in which whatever is left out is as in `classic`. */
  readonly rules?: Preset | Partial<Rules>;
  /** The same seed gives the same game. */
  readonly seed?: number;
}

export interface GameOptions extends RulesAndSeed {
  /** Who plays p2. */
  readonly opponent?: ComputerPlayer | "human";
  readonly first?: Player;
  /** The game waits for `place` from each person, and does not draw their fleets. */
  readonly placeByHand?: boolean;
  readonly store?: Store;
  /** XState's option of this name, for the actor that runs the game. It sees both fleets. */
  readonly inspect?: Inspect;
}

export interface ResumeOptions {
  /** The strategy or the bot that played. A built-in opponent is known from the log. */
  readonly opponent?: ComputerPlayer | "human";
  /** One that holds these events already. */
  readonly store?: Store;
  /** As for `createGame`. It is told of the logged events first. */
  readonly inspect?: Inspect;
}

export interface SeriesOptions extends RulesAndSeed {
  readonly p1: ComputerPlayer;
  readonly p2: ComputerPlayer;
  readonly games: number;
}

/** A new game, in which the caller is p1. */
export async function createGame(options: GameOptions = {}): Promise<LibraryGame> {
  checkOptions("createGame", options, [
    "rules",
    "opponent",
    "first",
    "seed",
    "placeByHand",
    "store",
    "inspect",
  ]);
  const { first = "p1", seed = drawSeed(secureRandom), store, inspect } = options;
  const rules = playableRules(options.rules);
  const opponent = options.opponent ?? defaultOpponent(rules.name);
  const agent = opponent === "human" ? undefined : await startedAgent(opponent);
  const players = agent ? { p1: PERSON, p2: agent.seat } : twoPeople();
  const events = opening({ rules, players, first, seed });
  await store?.append(events);
  const person = { placesByHand: !!options.placeByHand };
  return gameOf(new Referee(new LiveGame(events, store, { inspect }), { p1: person, p2: agent ?? person }));
}

/** Goes on with a game, as it would have gone on. A person who had not placed a fleet still has to. */
export async function resumeGame(
  events: Iterable<GameEvent>,
  options: ResumeOptions = {},
): Promise<LibraryGame> {
  checkOptions("resumeGame", options, ["opponent", "store", "inspect"]);
  const history = Array.from(events, (event) => validateEvent(structuredClone(event)));
  if (history.length === 0) throw new Refusal("empty", "the log has no events");
  const game = new LiveGame(history, options.store, { inspect: options.inspect });
  const { state } = game;
  if (!state.winner && hiddenFleetIn(state)) assertCanPlayOn(state, {});
  const { opponent = "human" } = options;
  const named = opponent === "human" ? undefined : await startedAgent(opponent);
  if (named && !PLAYERS.some((player) => isSamePlayer(state.players[player], named.seat)))
    throw new Refusal("usage", `${quote(named.seat.name)} did not play this game, and a log names who fired`);
  const seat = (player: Player): Agent | HumanPlayer => seatFor(state, state.players[player], named);
  return gameOf(new Referee(game, { p1: seat("p1"), p2: seat("p2") }));
}

/** Games between two programs, which take turns to move first. Each program is started once for all the games. */
export async function* playGames(
  options: SeriesOptions,
): AsyncGenerator<Pick<LibraryGame, "events" | "state">> {
  checkOptions("playGames", options, ["rules", "seed", "p1", "p2", "games"]);
  const { seed = drawSeed(secureRandom) } = options;
  const rules = playableRules(options.rules);
  const seats = { p1: await startedAgent(options.p1), p2: await startedAgent(options.p2) };
  for (let index = 0; index < options.games; index++) {
    const first = isSolo(rules) ? "p1" : PLAYERS[index % 2];
    const { events, state } = await playWholeGame(seats, {
      rules,
      first,
      seed: drawSeed(randomFor(seed, index)),
    });
    yield { events, state };
  }
}

/** A misspelt option would otherwise be ignored, and the caller would get a different game without knowing. */
export function checkOptions<Options extends object>(
  functionName: string,
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  const choices = known.join(", ");
  if (!isRecord(options)) throw new Refusal("usage", `give ${functionName} an object of options: ${choices}`);
  const unknown = Object.keys(options).find((name) => !known.some((each) => each === name));
  if (unknown !== undefined)
    throw new Refusal("usage", `${functionName} has no option ${quote(unknown)}: its options are ${choices}`);
  const { inspect } = options;
  if (inspect !== undefined && typeof inspect !== "function" && !isRecord(inspect))
    throw new Refusal("usage", '"inspect" must be a function or an observer, as for XState\'s createActor');
}

export function playableRules(choice: RulesAndSeed["rules"] = "classic"): Rules {
  if (typeof choice === "string" && !isPreset(choice))
    throw new Refusal(
      "usage",
      `there is no preset ${quote(choice)}: choose ${Object.keys(PRESETS).join(", ")}`,
    );
  const rules = typeof choice === "string" ? PRESETS[choice] : rulesFrom(structuredClone(choice));
  assertFleetFits(rules);
  return freeze(rules, true);
}

export async function startedAgent(program: ComputerPlayer): Promise<Agent> {
  const agent = agentFor(program);
  await agent.wake?.();
  return agent;
}

function seatFor({ winner }: GameState, logged: Seat, named?: Agent): Agent | HumanPlayer {
  if (winner || logged.agent === "human") return { placesByHand: true };
  if (named && isSamePlayer(logged, named.seat) && logged.agent === "bot") return named;
  if (isOpponent(logged.agent)) return agentFor(logged.agent);
  throw new Refusal("usage", `${quote(logged.name)} is not built in: give it as the opponent`);
}
