import { PLAYERS, type Player } from "../game/events.ts";
import { type GameState, type Maps, mapsOf, type Phase } from "../game/state.ts";

export interface ShownPosition {
  readonly seq: number;
  readonly phase: Phase;
  readonly winner: Player | null;
  readonly maps: Partial<Record<Player, Maps>>;
}

/** What `show --json` prints. */
export function positionOf(state: GameState, only?: Player): ShownPosition {
  const maps = Object.fromEntries((only ? [only] : PLAYERS).map((player) => [player, mapsOf(state, player)]));
  return { seq: state.seq, phase: state.phase, winner: state.winner, maps };
}
