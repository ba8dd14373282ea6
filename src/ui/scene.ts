/** Which two maps to draw, and what may be on them, for whoever is looking. */

import { enemyOf, PLAYERS, type Player, type Ship } from "../core/events.ts";
import { type Game, isOnPaper, mapsOf, shipsAfloat } from "../core/game.ts";
import { isLocated } from "../core/radar.ts";
import { largestFirst } from "../core/rules.ts";
import type { Tiles } from "../core/tiles.ts";
import type { Viewer } from "../core/view.ts";
import { Narrator } from "./words.ts";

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
  /** Largest first. A sinking that did not tell its size marks no ship. */
  readonly fleet: readonly { readonly size: number; readonly sunk: boolean }[];
}

export function sceneOf(game: Game, viewer: Viewer, narrator = new Narrator(game)): Waters[] {
  const owners = viewer === "all" || viewer === "onlooker" ? PLAYERS : [viewer, enemyOf(viewer)];
  return owners.map((owner) =>
    watersOf(game, owner, viewer === "all" || viewer === owner, narrator.name(owner)),
  );
}

/** The scene of a person at play, to whom the enemy's fleet is revealed at the end. */
export function playerScene(game: Game, you: Player): Waters[] {
  const over = game.winner !== null && game.sides[enemyOf(you)].ocean !== null;
  return [
    { ...watersOf(game, you, true, ""), title: "Your fleet" },
    { ...watersOf(game, enemyOf(you), over, ""), title: over ? "Enemy fleet" : "Enemy waters" },
  ];
}

function watersOf(game: Game, owner: Player, open: boolean, name: string): Waters {
  const attacker = game.sides[enemyOf(owner)];
  const own = open ? mapsOf(game, owner).own : null;
  const ships = own && game.sides[owner].ocean?.ships;
  const wrecks = (ships ? ships.filter(({ sunk }) => sunk) : attacker.wrecks).map(({ size }) => size);
  const afloat = shipsAfloat(game, owner);
  const fleet = largestFirst(game.rules.fleet).map((size) => {
    const wreck = wrecks.indexOf(size);
    if (wreck >= 0) wrecks.splice(wreck, 1);
    return { size, sunk: wreck >= 0 || afloat === 0 };
  });
  return {
    owner,
    title: `${name}'s ${own ? "fleet" : "waters"}`,
    tiles: own ?? attacker.radar,
    marked: attacker.lastShots,
    ships: ships ?? attacker.wrecks.filter(isLocated),
    afloat,
    fleet,
  };
}

/** An unfinished game is shown as its person knows it, or with two people as an onlooker would, so that a look spoils nothing. */
export function safeViewer(game: Game): Viewer {
  const people = PLAYERS.filter((player) => game.players[player].agent === "human");
  if (isOnPaper(game)) return game.first;
  if (game.winner || people.length === 0) return "all";
  return people.length === 1 ? people[0] : "onlooker";
}

export function viewerInWords(viewer: Viewer): string {
  return viewer === "all" ? "all-seeing" : viewer === "onlooker" ? "an onlooker's view" : `${viewer}'s view`;
}

export function fleetInWords({ afloat, fleet }: Waters): string {
  return `${afloat} afloat, ${fleet.length - afloat} sunk`;
}
