/** What the play chart holds, and the questions that it and its view ask of that. */

import type { Review } from "../../coach/review.ts";
import type { Action } from "../../game/decider.ts";
import { enemyOf, type Ship } from "../../game/events.ts";
import { PlayerSeat } from "../../referee/player-seat.ts";
import type { Match, Series } from "../matches/match.ts";
import type { Navigation } from "../navigation.ts";
import type { Platform } from "../platform.ts";
import { Narrator } from "../words/words.ts";
import type { Aim } from "./aim.ts";
import type { Arrangement } from "./arrangement.ts";
import type { AimIntent } from "./intents.ts";
import { type MessageLog, openingMessages } from "./message-log.ts";
import { seriesBefore } from "./series.ts";

export interface PlayOptions {
  readonly match: Match;
  /** The fleet that was arranged before the game began. */
  readonly fleet?: Ship[];
  readonly platform: Pick<Platform, "findOdds" | "review" | "prepareReview" | "drafts" | "coach">;
  /** A script never presses a key twice by accident, so the curtain does not pause for it. */
  readonly isScripted?: boolean;
}

export interface Play extends PlayOptions {
  /** There are two when two people share the screen. */
  readonly seats: readonly PlayerSeat[];
  /** The one whose view is on the screen, or behind the curtain. */
  readonly seat: PlayerSeat;
  readonly isCurtainDown: boolean;
  readonly series: Series;
  readonly arrangement?: Arrangement;
  readonly aim: Aim;
  /** What the person asked for while the computer was moving. */
  readonly typedAhead: readonly AimIntent[];
  /** The moves that the person has made, and the referee has yet to take. */
  readonly outbox: readonly Action[];
  readonly messages: MessageLog;
  readonly review?: Review;
  /** The share of the review that is done. */
  readonly reviewed: number;
  /** Where the app goes once the game is closed. */
  readonly exit?: Navigation;
}

export function startingPlay(options: PlayOptions): Play {
  const { match, fleet, platform } = options;
  const seats = match.people.map((player) => new PlayerSeat(match.referee, player));
  return {
    ...options,
    seats,
    seat: seats[0],
    isCurtainDown: seats.length > 1,
    series: seriesBefore(match, platform.drafts),
    aim: { chosen: [] },
    typedAhead: [],
    outbox: fleet ? [{ type: "place", ships: fleet }] : [],
    messages: openingMessages(seats[0], match.notice),
    reviewed: 0,
  };
}

export function sharesScreen({ seats }: Play): boolean {
  return seats.length > 1;
}

export function isRemote({ seat, match }: Play): boolean {
  return !!match.extras?.club || seat.state.players[enemyOf(seat.you)].agent === "remote";
}

/** The person at this screen whom the game waits for. */
export function dueSeat({ seats }: Play): PlayerSeat | undefined {
  return seats.find((seat) => seat.isToPlace || seat.awaits("shot.fired"));
}

/** Of two people at one screen, neither is "you". */
export function narratorOf(play: Play): Narrator {
  return new Narrator(play.seat.state, sharesScreen(play) ? undefined : play.seat.you);
}

export function allowsHints({ match }: Play): boolean {
  return match.extras?.allowsHints?.() ?? true;
}

export function offersRematch({ match }: Play): boolean {
  return match.extras?.offersRematch?.() ?? true;
}
