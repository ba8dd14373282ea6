/** Which two maps to draw, and what may be on them, for whoever is looking. */

import { provenWater } from "../../game/board/proven-water.ts";
import { isLocated } from "../../game/board/radar.ts";
import { squaresOf } from "../../game/board/ship.ts";
import { TILE, type Tiles, tileAt } from "../../game/board/tiles.ts";
import { enemyOf, PLAYERS, type Player, type Ship } from "../../game/events.ts";
import { type Game, mapsOf, type Side, shipsAfloat } from "../../game/state.ts";
import { isSolo } from "../../game/turns.ts";
import type { Viewer } from "../../game/view.ts";
import type { ClockFace } from "../words/clock-face.ts";
import { Narrator } from "../words/words.ts";

/** One player's waters. */
export interface Waters {
  readonly owner: Player;
  readonly title: string;
  readonly tiles: Tiles;
  /** The enemy's latest shots here. */
  readonly marked: readonly string[];
  /** The ships whose place the viewer knows. */
  readonly ships: readonly Ship[];
  readonly afloat: number;
  /** Largest first, each in its tiles, as far as its damage is known. A sinking that did not tell its size marks no ship. */
  readonly fleet: readonly string[];
  /** Whether these are the viewer's own waters. For an onlooker, p1's count as own. */
  readonly side: "own" | "enemy";
  /** Cells that the rules prove to be water, where the fleet is not in sight. */
  readonly dimmed?: ReadonlySet<number>;
  /** The owner's, in a game with a clock. */
  readonly clock?: ClockFace;
}

export function sceneOf(game: Game, viewer: Viewer, narrator = new Narrator(game)): Waters[] {
  const owners = viewer === "all" || viewer === "onlooker" ? PLAYERS : [viewer, enemyOf(viewer)];
  return owners.map((owner, index) => ({
    ...watersOf(game, owner, viewer === "all" || viewer === owner, narrator.name(owner)),
    side: index === 0 ? "own" : "enemy",
  }));
}

/** The scene of a replay. In a solo game only one fleet is shot at, and the other is left out. */
export function replayScene(game: Game, viewer: Viewer, narrator?: Narrator): Waters[] {
  return sceneOf(game, viewer, narrator).filter(({ owner }) => !isSolo(game.rules) || owner !== game.first);
}

/** The scene of a person at play, to whom the enemy's fleet is revealed at the end. */
export function playerScene(game: Game, you: Player): Waters[] {
  const enemy = enemyOf(you);
  const over = game.winner !== null && game.sides[enemy].ocean !== null;
  const narrator = new Narrator(game);
  const own = { ...watersOf(game, you, true, narrator.name(you)), side: "own" } as const;
  const theirs = { ...watersOf(game, enemy, over, narrator.name(enemy)), side: "enemy" } as const;
  // Two people at one screen need their names. Only a club's game has timing.
  if (game.players[enemy].agent === "human" && !game.timing) return [own, theirs];
  return [
    { ...own, title: "Your fleet" },
    { ...theirs, title: over ? "Enemy fleet" : "Enemy waters" },
  ];
}

function watersOf(game: Game, owner: Player, open: boolean, name: string): Omit<Waters, "side"> {
  const attacker = game.sides[enemyOf(owner)];
  const own = open ? mapsOf(game, owner).own : null;
  const ships = own && game.sides[owner].ocean?.ships;
  const afloat = shipsAfloat(game, owner);
  const fleet = ships
    ? ships.map((ship) =>
        squaresOf(ship)
          .map((square) => tileAt(own, square))
          .join(""),
      )
    : fleetAsAnnounced(game, attacker, afloat);
  return {
    owner,
    title: `${name}'s ${own ? "fleet" : "waters"}`,
    tiles: own ? withCloseMarks(own, attacker.radar) : attacker.radar,
    marked: attacker.lastShots,
    ships: ships ?? attacker.wrecks.filter(isLocated),
    afloat,
    fleet: fleet.sort((a, b) => b.length - a.length),
    dimmed: own ? undefined : provenWater(attacker.radar, game.rules),
  };
}

/** The owner's own map has no `close`, but a screen shows what the enemy was told. */
function withCloseMarks(own: Tiles, radar: Tiles): Tiles {
  return own.map((row, index) =>
    radar[index].includes(TILE.close)
      ? [...row].map((tile, column) => (radar[index][column] === TILE.close ? TILE.close : tile)).join("")
      : row,
  );
}

/** Hits that told a size are put on the first ship of that size that could have taken them and stayed afloat. */
function fleetAsAnnounced({ rules }: Game, { wrecks, hitSizes = {} }: Side, afloat: number): string[] {
  const sunk = wrecks.map(({ size }) => size);
  const hits = new Map<number, number>();
  for (const size of Object.values(hitSizes)) hits.set(size, (hits.get(size) ?? 0) + 1);
  return rules.fleet.map((size) => {
    const wreck = sunk.indexOf(size);
    if (wreck >= 0) sunk.splice(wreck, 1);
    const damage = Math.min(hits.get(size) ?? 0, size - 1);
    hits.set(size, (hits.get(size) ?? 0) - damage);
    return wreck >= 0 || afloat === 0
      ? TILE.sunk.repeat(size)
      : TILE.hit.repeat(damage).padEnd(size, TILE.ship);
  });
}

export function viewerInWords(viewer: Viewer): string {
  return viewer === "all" ? "all-seeing" : viewer === "onlooker" ? "an onlooker's view" : `${viewer}'s view`;
}

export function fleetInWords({ afloat, fleet }: Pick<Waters, "afloat" | "fleet">): string {
  return `${afloat} afloat, ${fleet.length - afloat} sunk`;
}
