import type { Agent } from "./agent.ts";
import { densityShot } from "./density.ts";
import { Expert } from "./expert.ts";
import { huntShot } from "./hunt.ts";
import { cheat } from "./level.ts";
import { blindShot } from "./random.ts";
import type { Opponent } from "./roster.ts";
import { Computer } from "./strategy.ts";

export function builtIn(name: Opponent): Agent {
  if (name === "random") return new Computer(name, { aim: blindShot });
  if (name === "hunt") return new Computer(name, { aim: huntShot });
  if (name === "density") return new Computer(name, { aim: densityShot });
  if (name === "expert") return new Computer(name, new Expert());
  return cheat(Number(name.slice("level-".length)));
}
