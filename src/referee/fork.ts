/** The first events of a fork: a new log that goes on from an event of another. */
import { answersTo, enemyOf, type GameEvent, type GameStarted, PLAYERS, startOf } from "../game/events.ts";
import { drawSeed, type RandomSource } from "../game/random-source.ts";
import { Refusal } from "../game/refusal.ts";
import type { Game } from "../game/state.ts";
import { seenBy, type Viewer } from "../game/view.ts";
import { revealIfHonest } from "../log/audit.ts";
import { drawFleetFitting } from "../odds/draw-fleet.ts";
import { isSamePlayer } from "./seating.ts";

/** The events that a fork keeps. It is played on one machine, so no fleet in it is committed to. */
export function keptByFork(events: readonly GameEvent[], seq: number): GameEvent[] {
  return revealIfHonest(events)
    .slice(0, seq + 1)
    .map((event) => {
      if (event.type !== "fleet.placed") return event;
      const { commitment, ...placed } = event;
      return placed;
    });
}

/**
 * The same shots and answers, with a new seed and a new fleet for each one that the viewer cannot see.
 * It is built from the viewer's view, so playing it to the end tells nothing about the original.
 */
export function withSecretsRedrawn(
  events: readonly GameEvent[],
  viewer: Viewer,
  random: RandomSource,
): GameEvent[] {
  const { rules, knowledge, earlierPlayers } = events[0] as GameStarted;
  return events.map((whole) => {
    const event = seenBy(whole, viewer);
    if (event.type === "game.started") return { ...event, seed: drawSeed(random), knowledge, earlierPlayers };
    if (event.type !== "fleet.placed" || event.ships) return event;
    const ships = drawFleetFitting(rules, answersTo(events, enemyOf(event.player)), random);
    if (ships) return { ...event, ships };
    throw new Refusal(
      "not-fitted",
      `no new fleet was found for ${event.player} that fits the answers: fork at an earlier event, or keep the real one with --all`,
    );
  });
}

/** The opening of a new log, in which these players go on from the kept events of the log `file`. */
export function forkOf(kept: readonly GameEvent[], file: string, players: Game["players"]): GameEvent[] {
  const start = startOf(kept);
  const { seed, daily, knowledge, note } = start;
  const seq = kept.length - 1;
  const changed = PLAYERS.filter((player) => !isSamePlayer(start.players[player], players[player]));
  const replaced = changed
    .filter((player) => kept.some((event) => event.type === "shot.fired" && event.player === player))
    .map((player) => ({ player, name: start.players[player].name, until: seq }));
  const inherited = (start.earlierPlayers ?? []).map((each) => ({
    ...each,
    until: Math.min(each.until, seq),
  }));
  const earlierPlayers = [...inherited, ...replaced];
  const renamed = kept.map((event) =>
    event.type === "player.joined" ? { ...event, name: players[event.player].name } : event,
  );
  // A fork is played at leisure, and outside the club.
  const { clock, club, ...untimed } = seenBy(start, "onlooker");
  return renamed.with(0, {
    ...untimed,
    players,
    ...(seed !== undefined && { seed }),
    ...(daily && { daily }),
    ...(note && { note }),
    // What the expert knew of a person is no one else's business, nor true of the other seat's fleet.
    ...(knowledge && changed.length === 0 && { knowledge }),
    ...(earlierPlayers.length > 0 && { earlierPlayers }),
    forkedFrom: { file, seq },
  });
}

/** A fork's `players` are those who play on. These sentences tell who fired before them. */
export function earlierPlayersIn(start?: GameStarted): string[] {
  return (start?.earlierPlayers ?? []).map(
    ({ name, player, until }) => `${name} played ${player} up to event ${until}.`,
  );
}
