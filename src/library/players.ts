/** The computer players that a user of the library can choose or write. */

import { plot } from "../game/board/radar.ts";
import { parseSquare } from "../game/board/square.ts";
import { openWater } from "../game/board/tiles.ts";
import type { Answer, Rules, Ship } from "../game/events.ts";
import type { RandomSource } from "../game/random-source.ts";
import { asRefusal, quote, Refusal } from "../game/refusal.ts";
import { isRecord } from "../log/validate.ts";
import type { Agent } from "../players/agent.ts";
import { builtIn } from "../players/built-in.ts";
import { isOpponent, OPPONENTS, type Opponent } from "../players/roster.ts";
import { Computer, type View } from "../players/strategy.ts";

/** All that an honest player knows. */
export interface StrategyView {
  readonly rules: Rules;
  /** The enemy's waters, one string a row. */
  readonly radar: readonly string[];
  readonly answers: readonly Answer[];
  /** Fired in this salvo and not yet answered. */
  readonly pending: readonly string[];
  /** Where the enemy has fired, in order. */
  readonly incoming: readonly string[];
}

/** A way of playing. `random` is like `Math.random`, but follows from the game's seed. */
export interface LibraryStrategy {
  readonly name: string;
  /** A square, such as "E5". */
  aim(view: StrategyView, random: () => number): string | Promise<string>;
  /** Left out, the fleet is drawn at random. */
  place?(view: StrategyView, random: () => number): Ship[];
}

/** A program in another process, from `battle/node`. */
export interface LibraryBot {
  close(): Promise<void>;
}

export type ComputerPlayer = Opponent | LibraryStrategy | LibraryBot;

export function agentFor(program: ComputerPlayer): Agent {
  if (typeof program === "string" && isOpponent(program)) return builtIn(program);
  if (isAgent(program)) return program;
  if (isStrategy(program)) return agentWith(program);
  throw new Refusal(
    "usage",
    `there is no opponent ${quote(String(program))}: choose ${OPPONENTS.join(", ")}, or give a strategy or a bot`,
  );
}

/** `startBot` gives an agent, though its public type shows only `close`. */
function isAgent(value: unknown): value is Agent {
  return isRecord(value) && "sit" in value;
}

function isStrategy(value: unknown): value is LibraryStrategy {
  return isRecord(value) && typeof value.aim === "function";
}

function agentWith(strategy: LibraryStrategy): Agent {
  // Copies, which the strategy may keep or change.
  const given = (
    { rules, answers, pending, incoming }: View,
    random: RandomSource,
  ): Parameters<LibraryStrategy["aim"]> => [
    {
      rules,
      radar: answers.reduce((radar, answer) => plot(radar, answer, false), openWater(rules)),
      answers: answers.map((answer) => ({ ...answer })),
      pending: [...pending],
      incoming: [...incoming],
    },
    () => random.fraction(),
  ];
  const { name = "strategy" } = strategy;
  const place = strategy.place?.bind(strategy);
  const blame = (fault: string): Refusal => new Refusal("bot", `${quote(name)} broke the rules: ${fault}`);
  const computer = new Computer("bot", {
    async aim(view, random) {
      const typed = String(await strategy.aim(...given(view, random)));
      try {
        return parseSquare(typed, view.rules);
      } catch (error) {
        throw blame(asRefusal(error).message);
      }
    },
    place: place && ((view, random) => structuredClone(place(...given(view, random)))),
  });
  return Object.assign(computer, { seat: { name, agent: "bot" }, blame });
}
