import type { Ocean } from "../game/board/ocean.ts";
import { squaresOf } from "../game/board/ship.ts";
import type { Square } from "../game/board/square.ts";
import type { AgentKind } from "../game/events.ts";
import { pick, type RandomSource } from "../game/random-source.ts";
import type { Agent } from "./agent.ts";
import { densityShot } from "./density.ts";
import { Expert } from "./expert.ts";
import { huntShot } from "./hunt.ts";
import type { Opponent } from "./roster.ts";
import { blindShot, Computer, isOpen, type View } from "./strategy.ts";

export function builtIn(name: Opponent): Agent {
  if (name === "random") return new Computer(name, { aim: blindShot });
  if (name === "hunt") return new Computer(name, { aim: huntShot });
  if (name === "density") return new Computer(name, { aim: densityShot });
  if (name === "expert") return new Computer(name, new Expert());
  return cheat(Number(name.slice("level-".length)));
}

const TOP_LEVEL = 5;

/** An opponent that looks at the enemy's fleet. */
export function cheat(level: number): Agent {
  let peek = (): Ocean | null => null;
  const computer = new Computer(`level-${level}` as AgentKind, {
    aim: (view, random) => cheatingShot(level, peek(), view, random),
  });
  return Object.assign(computer, {
    spy(enemyOcean: () => Ocean | null): void {
      peek = enemyOcean;
    },
  });
}

/** Each level multiplies the chance of a hit by the same factor, so they feel as far apart on any board. */
function hitChance(level: number, blindLuck: number): number {
  return blindLuck ** ((TOP_LEVEL - level) / (TOP_LEVEL - 1));
}

function cheatingShot(level: number, ocean: Ocean | null, view: View, random: RandomSource): Square {
  const { rules, answers, pending } = view;
  const targets = (ocean?.ships ?? [])
    .map((ship) => ({ ship, open: squaresOf(ship).filter((square) => isOpen(view, square)) }))
    .filter(({ open }) => open.length > 0);
  const blindLuck =
    targets.reduce((sum, { open }) => sum + open.length, 0) /
    (rules.rows * rules.columns - answers.length - pending.length);
  // A blind shot may hit too, so only the rest of the level's chance comes from looking.
  const looks = random.fraction() * (1 - blindLuck) < hitChance(level, blindLuck) - blindLuck;
  if (!looks || targets.length === 0) return blindShot(view, random);
  const wounded = targets.filter(({ ship, open }) => open.length < ship.size);
  return pick(pick(wounded.length > 0 ? wounded : targets, random).open, random);
}
