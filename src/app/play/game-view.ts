/** A game as any drawing shows it. Behind the curtain, the view holds no fleet at all. */

import type { SnapshotFrom } from "xstate";
import type { playMachine } from "../../../machines/play.ts";
import { isToShoot } from "../../game/due.ts";
import { enemyOf, type GameEvent, type Player, type Rules, type SquareName } from "../../game/events.ts";
import { shipsAfloat } from "../../game/state.ts";
import { plural } from "../../game/text.ts";
import { isSalvo, isSolo } from "../../game/turns.ts";
import type { Odds } from "../../odds/odds.ts";
import { cheats, OPPONENTS, type Opponent } from "../../players/roster.ts";
import { playerScene, sceneOf, type Waters } from "../maps/scene.ts";
import type { ClubEnding } from "../matches/match.ts";
import type { Screen } from "../screen.ts";
import { clockFace } from "../words/clock-face.ts";
import { CHEAT_WARNING, rulesInWords, rulesTitle } from "../words/words.ts";
import { shotsLeft } from "./aim.ts";
import { type ArrangementView, arrangementView } from "./arrangement.ts";
import { type DailyRace, dailyRace, dailyTitle, expertsWaters } from "./daily.ts";
import { howToType, type PlayIntent } from "./intents.ts";
import { latestMessages, type Message, type News } from "./message-log.ts";
import { type ListedMove, movesIn } from "./moves.ts";
import { allowsHints, isRemote, narratorOf, offersRematch, type Play, sharesScreen } from "./play-state.ts";
import { type GameEnding, resultOf, seriesInWords } from "./result.ts";

export type GameScreen = Screen<GameView, PlayIntent>;
export type GameView = CurtainView | PlacingView | BoardsView;

interface AnyPhase {
  readonly file: string;
  /** As in "You v hunt". */
  readonly title: string;
  /** As in "against hunt". */
  readonly against: string;
  readonly rules: Rules;
  readonly rulesTitle: string;
  readonly rulesInWords: string;
  /** What a dialogue opens with. */
  readonly introduction: readonly string[];
  readonly howToType: readonly string[];
  readonly news: readonly News[];
  readonly isRemote: boolean;
  readonly sharesScreen: boolean;
  /** The way to end a club's game that is possible now. */
  readonly ending?: ClubEnding;
  /** News of the connection, for a screen that has no other messages. */
  readonly connection?: string;
}

export interface CurtainView extends AnyPhase {
  readonly phase: "curtain";
  /** The last turn, which both may know. */
  readonly recap: readonly string[];
  /** The answers so far, in the next person's waters. */
  readonly waters: Waters;
  readonly next: string;
  readonly call: { readonly byKey: string; readonly byButton: string };
  /** False at first, so that a double press or tap does not lift the curtain. */
  readonly mayLift: boolean;
}

export interface PlacingView extends AnyPhase {
  readonly phase: "placing";
  readonly fleetTitle: string;
  readonly fleet: ArrangementView;
}

export interface BoardsView extends AnyPhase {
  readonly phase: "waiting" | "aiming" | "hinting" | "finishing" | "ended" | "agreeingRematch";
  /** A move is on its way to the log. */
  readonly isSending: boolean;
  readonly you: Player;
  /** Whose turn it is, or what is being waited for. */
  readonly status: string;
  /** Whether the next shot is this person's. */
  readonly isYourTurn: boolean;
  /** The person's waters, and the enemy's. At the end of a daily game, the first shows how `expert` did. */
  readonly maps: readonly [own: Waters, enemy: Waters];
  readonly names: Readonly<Record<Player, string>>;
  readonly cards: Readonly<Record<Player, PlayerCard>>;
  /** No one shoots at the person's fleet. */
  readonly isAlone: boolean;
  readonly chosen: readonly SquareName[];
  /** Fired, and not answered yet. */
  readonly unanswered: readonly SquareName[];
  /** How many squares are still to be chosen, where a turn is a salvo. */
  readonly salvoLeft?: number;
  readonly odds?: Odds;
  readonly messages: readonly Message[];
  readonly moves: readonly ListedMove[];
  /** Once a game of the series has been won. */
  readonly series?: string;
  readonly race?: DailyRace;
  readonly result?: GameEnding;
  readonly offers: {
    readonly hint: boolean;
    readonly rematch: boolean;
    readonly opponents: readonly Opponent[];
  };
  /** The other machine has been out of reach for a while, or has yet to reveal its fleet. */
  readonly missing?: "enemy" | "reveal";
}

export interface PlayerCard {
  readonly name: string;
  readonly isComputer: boolean;
  readonly isToMove: boolean;
  /** As in "4 of 5 ships afloat". */
  readonly ships: string;
}

type Snapshot = SnapshotFrom<typeof playMachine>;

export function gameView(snapshot: Snapshot): GameView {
  const play = snapshot.context;
  const { seat, arrangement } = play;
  if (play.isCurtainDown && !seat.state.winner)
    return curtainView(play, snapshot.matches({ playing: { curtain: "down" } }));
  if (!arrangement || !snapshot.matches({ playing: "placing" })) return boardsView(snapshot);
  const [{ title }] = playerScene(seat.state, seat.you);
  return { ...anyPhase(play), phase: "placing", fleetTitle: title, fleet: arrangementView(arrangement) };
}

function phaseOf(snapshot: Snapshot): BoardsView["phase"] {
  if (snapshot.matches({ playing: { turn: "hinting" } })) return "hinting";
  if (snapshot.matches({ playing: "turn" })) return "aiming";
  if (snapshot.matches("playing")) return "waiting";
  if (snapshot.matches({ ended: "agreeingRematch" })) return "agreeingRematch";
  return snapshot.matches("ended") ? "ended" : "finishing";
}

function anyPhase(play: Play): AnyPhase {
  const { match, seat, messages } = play;
  const { rules, players } = seat.state;
  const narrator = narratorOf(play);
  const first = sharesScreen(play) ? "p1" : seat.you;
  const daily = match.extras?.daily && dailyTitle(match.extras.daily);
  const club = match.extras?.club;
  const title = club ? `${rulesTitle(rules)}, ${club.about}` : rulesTitle(rules);
  const sides = `${sharesScreen(play) ? `${narrator.name(first)} ` : ""}against ${narrator.name(enemyOf(first))}`;
  return {
    file: match.path,
    title: daily ?? `${narrator.name(first)} v ${narrator.introduce(enemyOf(first))}`,
    against: daily ?? `against ${narrator.introduce(enemyOf(seat.you))}`,
    rules,
    rulesTitle: title,
    rulesInWords: rulesInWords(rules),
    introduction: [
      `Battleships, ${title}, ${sides}.`,
      ...(cheats(players[enemyOf(first)].agent) ? [CHEAT_WARNING] : []),
    ],
    howToType: howToType(rules, allowsHints(play), !!club),
    news: messages.news,
    isRemote: isRemote(play),
    sharesScreen: sharesScreen(play),
    ending: club?.ending(),
    connection: messages.connection?.text,
  };
}

function curtainView(play: Play, mayLift: boolean): CurtainView {
  const { state, events, you } = play.seat;
  const narrator = narratorOf(play);
  const since = events.findLastIndex((event) => event.type === "shot.fired" && event.player === you);
  // The player of an answer is the defender.
  const isAboutEnemyTurn = (event: GameEvent): boolean =>
    "player" in event && (event.player === you) === (event.type === "shot.answered");
  const call = (action: string): string =>
    `${narrator.name(you)}: ${action} when ${narrator.name(enemyOf(you))} is not looking.`;
  return {
    ...anyPhase(play),
    phase: "curtain",
    recap: events
      .slice(since + 1)
      .filter(isAboutEnemyTurn)
      .flatMap((event) => narrator.report(event) ?? []),
    waters: { ...sceneOf(state, "onlooker", narrator)[you === "p1" ? 0 : 1], side: "enemy" },
    next: narrator.name(you),
    call: { byKey: call("press Enter"), byButton: call("go on") },
    mayLift,
  };
}

function boardsView(snapshot: Snapshot): BoardsView {
  const [play, phase] = [snapshot.context, phaseOf(snapshot)];
  const { seat, aim, messages, series, match } = play;
  const { state, events, you } = seat;
  const { daily, club, isEnemyAway, isRevealLate } = match.extras ?? {};
  const narrator = narratorOf(play);
  const [own, enemy] = playerScene(state, you).map((waters) => ({
    ...waters,
    clock: clockFace(state, waters.owner, club?.waited()),
  }));
  const waitingShots = club?.waitingShots() ?? [];
  // The computer answers at once, so only another machine is waited for.
  const isYourTurn = isRemote(play) ? seat.awaits("shot.fired") : isToShoot(state, you);
  const salvoLeft = isSalvo(state.rules) ? shotsLeft(aim, state) : undefined;
  const yourTurn = `${narrator.whose(you, true)} turn${salvoLeft ? `: ${plural(salvoLeft, "shot")} to choose` : ""}`;
  const awaited =
    waitingShots.length > 0
      ? `Sending ${waitingShots.join(" ")}…`
      : `Waiting for ${narrator.name(enemyOf(you))}${phase === "agreeingRematch" ? " to agree" : ""}…`;
  return {
    ...anyPhase(play),
    ...{ phase, you, isYourTurn, salvoLeft },
    isSending: snapshot.matches({ playing: "sending" }),
    status: isYourTurn ? yourTurn : state.winner && phase !== "agreeingRematch" ? "Game over" : awaited,
    maps: [daily && state.winner ? expertsWaters(state.rules, daily, enemy) : own, enemy],
    names: { p1: narrator.name("p1"), p2: narrator.name("p2") },
    cards: { p1: cardOf(play, "p1"), p2: cardOf(play, "p2") },
    isAlone: isSolo(state.rules) && state.first === you,
    chosen: aim.chosen,
    unanswered:
      !state.winner && state.turn?.player === you ? [...state.turn.unanswered, ...waitingShots] : [],
    odds: messages.odds,
    messages: latestMessages(messages, you),
    moves: movesIn(events, you, narrator),
    series: series.p1 + series.p2 > 0 ? seriesInWords(play) : undefined,
    race: daily && dailyRace(events, daily),
    result: state.winner ? resultOf(play) : undefined,
    offers: {
      hint: allowsHints(play),
      rematch: offersRematch(play),
      opponents: isRemote(play) || sharesScreen(play) || daily ? [] : OPPONENTS,
    },
    missing: isRevealLate?.() ? "reveal" : isEnemyAway?.() ? "enemy" : undefined,
  };
}

function cardOf(play: Play, player: Player): PlayerCard {
  const { state } = play.seat;
  return {
    name: narratorOf(play).introduce(player),
    isComputer: !["human", "remote"].includes(state.players[player].agent),
    isToMove: !state.winner && state.turn?.player === player,
    ships: `${shipsAfloat(state, player)} of ${plural(state.rules.fleet.length, "ship")} afloat`,
  };
}
