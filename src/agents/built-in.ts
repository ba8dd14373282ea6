import type { Agent } from "./agent.ts";
import { cheat } from "./level.ts";
import { blindShot } from "./random.ts";
import type { Opponent } from "./roster.ts";
import { Computer } from "./strategy.ts";

export function builtIn(name: Opponent): Agent {
  if (name === "random") return new Computer(name, { aim: blindShot });
  return cheat(Number(name.slice("level-".length)));
}
