import { squaresOf } from "../../game/board/ship.ts";
import { formatSquare } from "../../game/board/square.ts";
import type { Answer, Knowledge, Rules, Ship, SquareName } from "../../game/events.ts";
import { randomFor } from "../../game/random-source.ts";
import { Placements } from "../../odds/placements.ts";
import { estimateFor } from "../aiming.ts";
import { knowledgeOf } from "../knowledge.ts";
import { evenWeights, peoplesWeights } from "./habits.ts";
import { riskOf, type WayName } from "./hiding.ts";
import { HidingRecord, shotsToSink } from "./hiding-record.ts";
import { MatchHistory } from "./match-history.ts";
import { PlacingModel } from "./placing-model.ts";

/** A finished game, from the side that faced the opponent. */
export interface PastGame {
  readonly rules: Rules;
  readonly answers: readonly Answer[];
  readonly incoming: readonly SquareName[];
  /** The opponent's fleet, where it is known. Otherwise the answers say what they can. */
  readonly theirs?: readonly Ship[];
  /** Our own fleet, if it was placed in one of the expert's ways. */
  readonly ours?: { readonly way: WayName; readonly ships: readonly Ship[] };
}

/** What the games so far have shown of one opponent: where it puts ships, where it shoots, and what it is slow to find. */
export class OpponentModel {
  private games = 0;
  private readonly placements: Placements;
  private readonly history: MatchHistory;
  private readonly placing: PlacingModel;
  private readonly hiding = new HidingRecord();

  constructor(rules: Rules, isPerson: boolean) {
    this.placements = Placements.of(rules);
    this.history = new MatchHistory(this.placements);
    const base = (isPerson ? peoplesWeights : evenWeights)(this.placements);
    this.placing = new PlacingModel(this.placements, this.history, base);
  }

  learn(game: PastGame): void {
    const { rules, answers, incoming, ours } = game;
    const seen = this.placementsSeen(game);
    this.placing.learn(seen, randomFor("alternatives", this.games++));
    this.history.add(answers, incoming, seen, ours?.ships.flatMap(squaresOf).map(formatSquare) ?? []);
    if (ours && incoming.length > 0) this.hiding.add(ours.way, shotsToSink(ours.ships, incoming, rules));
  }

  /** All that the next game needs. */
  knowledge(): Knowledge {
    const { games, placements, history } = this;
    const way = this.hiding.best();
    return knowledgeOf(
      games,
      placements,
      this.placing.forecast(),
      way,
      riskOf(way, history, placements.board),
    );
  }

  /** The chance that each placement held a ship. */
  private placementsSeen({ rules, answers, theirs }: PastGame): Float64Array {
    if (theirs) {
      const seen = new Float64Array(this.placements.count);
      for (const ship of theirs) seen[this.placements.numberOf(ship)] = 1;
      return seen;
    }
    const { puzzle, detected, undetected } = estimateFor(
      { rules, answers, pending: [] },
      randomFor("last view"),
    );
    const seen = detected.map((chance, placement) => chance + undetected[placement]);
    for (const placement of puzzle.certain) seen[placement] = 1;
    return seen;
  }
}
