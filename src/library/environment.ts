/** A game for reinforcement learning, in the manner of Gymnasium. */

import { regretOf } from "../coach/regret.ts";
import { formatSquare, squareAt } from "../game/board/square.ts";
import type { GameEvent, Rules, Ship } from "../game/events.ts";
import { drawSeed, randomFor } from "../game/random-source.ts";
import { asRefusal, quote, Refusal, type RefusalCode } from "../game/refusal.ts";
import type { Preset } from "../game/rules.ts";
import { type GameState, squaresLeft } from "../game/state.ts";
import { taskQueue } from "../game/tasks.ts";
import type { Observation } from "../players/observation.ts";
import { secureRandom } from "../referee/secure-random.ts";
import { ObservedGame } from "./observed-game.ts";
import { agentFor, type ComputerPlayer } from "./players.ts";
import { checkOptions, playableRules } from "./start.ts";

export interface EnvironmentOptions {
  readonly rules?: Preset | Partial<Rules>;
  /** Without one, it is a solo game. */
  readonly opponent?: ComputerPlayer;
  readonly reward?: "hit" | "win" | "regret";
  /** Puts the enemy's fleet in `info`. */
  readonly reveal?: boolean;
  /** This many illegal actions in a row truncate the game. */
  readonly maxRefusals?: number;
}

export interface EnvironmentInfo {
  /** The log so far, as the player sees it. */
  readonly events: readonly GameEvent[];
  /** Only with `reveal`. */
  readonly fleet?: readonly Ship[];
  /** Why the action was illegal. */
  readonly refusal?: Pick<Refusal, "code" | "message">;
}

export interface EnvironmentStep {
  readonly observation: Observation;
  readonly reward: number;
  readonly terminated: boolean;
  readonly truncated: boolean;
  readonly info: EnvironmentInfo;
}

/** Calls are taken in the order given. */
export interface Environment {
  /** Starts a game. Without a seed, it follows from the seed of the game before, or is drawn for the first. */
  reset(options?: { readonly seed?: number }): Promise<Pick<EnvironmentStep, "observation" | "info">>;
  /** Fires at a square, given by its name or by its index in reading order. */
  step(action: string | number): Promise<EnvironmentStep>;
}

interface Reward {
  /** For the shots that were answered since the state `before`. */
  earned(game: ObservedGame, before: GameState): number;
  /** The least that playing on could earn. A truncated game gets it, so that giving up never pays. */
  least(state: GameState): number;
}

const REWARDS: Readonly<Record<Required<EnvironmentOptions>["reward"], Reward>> = {
  hit: { earned: ({ state }, before) => state.sides.p1.hits - before.sides.p1.hits, least: () => 0 },
  win: { earned: ({ state }) => (state.winner === "p1" ? 1 : state.winner ? -1 : 0), least: () => -1 },
  regret: {
    // A salvo is graded as a whole when it is answered, since the order of its shots makes no difference.
    earned: ({ state, events }, before) =>
      state.sides.p1.shots > before.sides.p1.shots
        ? 0 - regretOf(events, "p1", before.seq - (before.turn?.unanswered.length ?? 0))
        : 0,
    least: (state) => -squaresLeft(state, "p1"),
  },
};

/** Any other refusal, such as an opponent's failure, is not the action's fault. */
const ILLEGAL: readonly RefusalCode[] = ["not-a-square", "off-board", "already-shot"];

export function createEnvironment(options: EnvironmentOptions = {}): Environment {
  checkOptions("createEnvironment", options, ["rules", "opponent", "reward", "reveal", "maxRefusals"]);
  const { opponent, reward: rewardName = "hit", reveal, maxRefusals = 10 } = options;
  const rules = playableRules(options.rules);
  if (opponent !== undefined) agentFor(opponent);
  if (!Object.hasOwn(REWARDS, rewardName))
    throw new Refusal(
      "usage",
      `there is no reward ${quote(String(rewardName))}: choose ${Object.keys(REWARDS).join(", ")}`,
    );
  if (!(maxRefusals >= 1)) throw new Refusal("usage", '"maxRefusals" must be 1 or more');
  const { earned, least } = REWARDS[rewardName];

  let game: ObservedGame | undefined;
  let nextSeed = drawSeed(secureRandom);
  let refusals = 0;

  function observe(current: ObservedGame, refusal?: Refusal): Pick<EnvironmentStep, "observation" | "info"> {
    const fleet = reveal === true && { fleet: current.enemyFleet };
    const info = { events: [...current.events], ...fleet, ...(refusal && { refusal: refusal.toJSON() }) };
    return { observation: current.observation, info };
  }

  async function reset(given: { readonly seed?: number } = {}): ReturnType<Environment["reset"]> {
    checkOptions("reset", given, ["seed"]);
    const { seed = nextSeed } = given;
    if (!Number.isSafeInteger(seed)) throw new Refusal("usage", '"seed" must be a whole number');
    game = await ObservedGame.start({ rules, opponent, seed, name: "agent" });
    nextSeed = drawSeed(randomFor(seed, "next game"));
    refusals = 0;
    return observe(game);
  }

  async function step(action: string | number): Promise<EnvironmentStep> {
    if (!game) throw new Refusal("usage", "no game has started: call reset first");
    const before = game.state;
    if (before.winner || refusals >= maxRefusals)
      throw new Refusal("game-over", "the game is over: call reset to start another");
    try {
      await game.fire(squareNamed(action, rules));
    } catch (error) {
      const refusal = asRefusal(error);
      if (!ILLEGAL.includes(refusal.code)) throw refusal;
      const truncated = ++refusals >= maxRefusals;
      return {
        ...observe(game, refusal),
        reward: truncated ? least(before) : 0,
        terminated: false,
        truncated,
      };
    }
    refusals = 0;
    const { observation, info } = observe(game);
    return {
      observation,
      reward: earned(game, before),
      terminated: !!game.state.winner,
      truncated: false,
      info,
    };
  }

  const inOrder = taskQueue();
  return { reset: (given) => inOrder(() => reset(given)), step: (action) => inOrder(() => step(action)) };
}

function squareNamed(action: string | number, rules: Rules): string {
  if (typeof action !== "number") return String(action);
  const squares = rules.rows * rules.columns;
  if (!Number.isInteger(action) || action < 0 || action >= squares)
    throw new Refusal("off-board", `there is no square ${action}: indices run from 0 to ${squares - 1}`);
  return formatSquare(squareAt(action, rules));
}
