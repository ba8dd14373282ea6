/** One seat of a club's game. The club is the referee of record: this side logs only what the club has stored. */
import type { ClubMove } from "../../club/loaded-game.ts";
import { haveBothFired } from "../../club/standing.ts";
import { runningIn, timeToMove } from "../../game/clocks.ts";
import type { Command } from "../../game/decider.ts";
import { type Due, dueOf } from "../../game/due.ts";
import {
  type ClubGame,
  enemyOf,
  type GameEvent,
  type GameUpdate,
  PLAYERS,
  type Player,
} from "../../game/events.ts";
import { drawSeed } from "../../game/random-source.ts";
import { asRefusal, Refusal } from "../../game/refusal.ts";
import { randomHex } from "../../net/secrets.ts";
import type { Agent } from "../../players/agent.ts";
import { LiveGame } from "../../referee/live-game.ts";
import { Referee } from "../../referee/referee.ts";
import { secureRandom } from "../../referee/secure-random.ts";
import type { ClubEnding, Match, MatchExtras } from "../matches/match.ts";
import { clockFace } from "../words/clock-face.ts";
import { noticeOf } from "../words/notice.ts";
import { badReply, isTemporary } from "./api.ts";
import type { ClubClient } from "./client.ts";
import { clockInWords, playersOf, RECONNECTING } from "./club-words.ts";
import { formatClubLink, gameFileOf } from "./links.ts";
import { Outbox } from "./outbox.ts";
import { onTick, Stopwatch } from "./ticking.ts";

export const CALLED_OFF = new Refusal("game-over", "the game was called off");
const MOVE_WAITS = "Your move is waiting, and is sent as soon as the club answers.";

export interface ClubSeating {
  readonly place?: boolean;
  /** It plays in the place of a person. Whoever started it closes it. */
  readonly program?: Agent;
}

export async function openClubMatch(
  client: ClubClient,
  info: ClubGame,
  seating: ClubSeating,
): Promise<Match> {
  if (!info.you) throw new Refusal("forbidden", "you are not a player of this game: you can only watch it");
  return new ClubMatch(client, info, info.you, (await client.api.log(info.id)).events, seating);
}

/** Resolves once the challenge has been accepted or called off. */
export function whenAnswered(client: ClubClient, { id }: ClubGame, signal: AbortSignal): Promise<ClubGame> {
  return new Promise((resolve, fail) => {
    const take = ({ info }: GameUpdate): void =>
      void (info && info.status !== "open" && resolve({ ...info, id }));
    client.connection.follow(id, { held: () => 0, take, fail }, signal);
  });
}

class ClubMatch implements Match {
  readonly referee: Referee;
  readonly people: readonly Player[];
  readonly path: string;
  readonly flags: Match["flags"];
  readonly extras: MatchExtras;
  private readonly game: LiveGame;
  private readonly outbox: Outbox;
  private readonly stopwatch: Stopwatch;
  /** It outlasts the game, because a rematch may be offered afterwards. */
  private readonly following = new AbortController();
  /** An update has come since the connection last broke. */
  private isCurrent = false;
  /** Why the latest move has not been stored. */
  private failure?: string;
  /** Why the finished game has no copy on this device. */
  private unsaved = "";
  private told = "";
  private tell = (_news: string): void => {};
  private onChange = (): void => {};

  constructor(
    private readonly client: ClubClient,
    private info: ClubGame,
    readonly you: Player,
    events: readonly GameEvent[],
    private readonly seating: ClubSeating,
  ) {
    const { api, device } = client;
    const { place, program } = seating;
    const { id, clock, rated } = info;
    this.game = new LiveGame(events);
    this.stopwatch = new Stopwatch(this.game.state, info);
    this.outbox = new Outbox({
      ...{ game: id, you, account: device.account, events: this.game.events },
      isCurrent: () => this.isCurrent,
      send: (move) => api.move(id, move),
      onFailure: (error) => this.moveFailed(error),
    });
    // The club's log needs no commitments, so the salt is never used.
    const link = {
      seed: drawSeed(secureRandom),
      salt: randomHex(),
      isOurs: this.isOurs,
      perform: this.perform,
    };
    this.referee = new Referee(this.game, { [you]: program ?? { placesByHand: !!place } }, { link });
    this.people = program ? [] : [you];
    this.path = gameFileOf(id);
    this.flags = { place };
    this.extras = {
      allowsHints: () => !rated,
      isEnemyAway: () => client.connection.isLost,
      club: {
        link: formatClubLink({ url: device.url, game: id }),
        about: `${clockInWords(clock)}${rated ? ", rated" : ""}`,
        waited: () => this.stopwatch.waited,
        waitingShots: () => this.outbox.moves.flatMap((move) => (move.type === "fire" ? [move.square] : [])),
        ending: () => this.ending,
        end: (ending) => void api.act(id, ending === "claim" ? ending : "call-off").catch(this.complain),
      },
    };
  }

  start(tell: (news: string) => void, onChange = (): void => {}): void {
    const { client, game, following } = this;
    [this.tell, this.onChange] = [tell, onChange];
    const follower = {
      held: () => game.events.length,
      take: this.take,
      fail: (error: unknown) => game.close(error),
    };
    client.connection.follow(this.info.id, follower, following.signal);
    client.subscribe(this.checkConnection, following.signal);
    const clocks = (): unknown =>
      PLAYERS.map((player) => clockFace(game.state, player, this.stopwatch.waited));
    if (this.people.length > 0) onTick(() => [clocks(), this.ending], onChange, following.signal);
    this.playOn();
  }

  async finish(): Promise<void> {
    const { game, client } = this;
    await this.outbox.close();
    game.close();
    client.noteShown();
    await game.whenClosed;
    try {
      if (game.state.winner) await client.device.keep(this.path, game.events);
    } catch (error) {
      this.unsaved = `The club has this game, but no copy is saved here. ${noticeOf(error)}`;
      this.report();
    }
  }

  async rematch(signal: AbortSignal): Promise<Match> {
    const { client } = this;
    const offer = await client.api.act(this.info.id, "rematch");
    const withdraw = (): void => void client.api.act(offer.id, "call-off").catch(() => {});
    if (signal.aborted) withdraw();
    signal.addEventListener("abort", withdraw);
    const next = offer.status === "open" ? await whenAnswered(client, offer, signal) : offer;
    signal.removeEventListener("abort", withdraw);
    if (next.status === "called-off") throw new Refusal("game-over", "the rematch was declined");
    return openClubMatch(client, next, this.seating);
  }

  async dismiss(): Promise<void> {
    this.following.abort();
    // The client takes over the moves that still wait when it next loads the lobby.
    if (this.outbox.moves.length > 0) this.client.connection.reloadLobby();
  }

  private get ending(): ClubEnding | undefined {
    const { state } = this.game;
    const isAbsent =
      runningIn(state) === enemyOf(this.you) && this.stopwatch.waited >= (timeToMove(state) ?? 0);
    if (state.winner) return undefined;
    if (!haveBothFired(state)) return "callOff";
    return isAbsent && !this.info.clock ? "claim" : undefined;
  }

  private readonly isOurs = (due: Due): boolean => {
    if (this.outbox.moves.some(({ type }) => type !== "hint")) return false;
    if (due.type === "fleet.placed") return due.players.includes(this.you);
    return due.type === "shot.fired" && due.player === this.you;
  };

  private readonly perform = async (command: Command): Promise<void> => {
    const move = moveFor(command);
    const isHinted = this.game.events.at(-1)?.type === "hint.taken" || this.outbox.moves.length > 0;
    if (move.type === "hint" && isHinted) return;
    this.failure = undefined;
    this.outbox.add(move);
    this.report();
  };

  private readonly take = async ({ events, waited, info }: GameUpdate): Promise<void> => {
    const { game } = this;
    this.info = { ...(info ?? this.info), id: this.info.id };
    this.stopwatch.set(waited);
    if (info?.status === "called-off") throw CALLED_OFF;
    const next = events.some(({ type }) => type === "game.won") ? await this.restOfWholeLog() : events;
    try {
      for (const event of next) if (!game.closed) await game.perform({ type: "adopt", event });
    } catch (error) {
      throw badReply(asRefusal(error).message);
    }
    if (events.length > 0) this.failure = undefined;
    this.isCurrent ||= game.events.length > (events.at(-1)?.seq ?? 0);
    this.outbox.update();
    this.playOn();
  };

  /** The end screen and the review need the enemy's fleet, which only the whole log has. */
  private async restOfWholeLog(): Promise<readonly GameEvent[]> {
    const { events, state } = await this.client.api.log(this.info.id);
    const held = this.game.events.length;
    if (!state.winner || events.length <= held) throw badReply("the whole log does not end the game");
    this.game.disclose(events.slice(0, held));
    return events.slice(held);
  }

  private playOn(): void {
    // A failure closes the game, and `finish` reports it.
    this.referee.playOn().catch(() => {});
    this.report();
  }

  private readonly checkConnection = (): void => {
    const { connection, api } = this.client;
    if (!api.token) this.game.close(new Refusal("unauthorized", "the club no longer knows you"));
    this.isCurrent &&= connection.isLive;
    this.report();
  };

  private moveFailed(error: unknown): void {
    this.failure = isTemporary(error) ? MOVE_WAITS : noticeOf(error);
    // A program would only make the same move again.
    if (this.seating.program && !isTemporary(error) && (error as Refusal).code !== "game-over")
      this.game.close(error);
    this.playOn();
  }

  private readonly complain = (error: unknown): void => {
    this.failure = noticeOf(error);
    this.report();
  };

  private report(): void {
    const { news, told, game } = this;
    this.told = news;
    if (news !== told) this.tell(news);
    if (!game.closed) this.client.noteShown(this.info, this.isOurs(dueOf(game.state)));
    this.onChange();
  }

  /** Empty while all is well. */
  private get news(): string {
    const { client, info, outbox, game } = this;
    const offer = client.lobby?.mine.find(({ id }) => id === info.rematch);
    if (game.state.winner)
      return offer?.status === "open" && offer.you === "p2"
        ? `${playersOf(info)} offers a rematch.`
        : this.unsaved;
    if (!client.connection.isLost) return this.failure ?? "";
    return outbox.moves.length > 0 ? MOVE_WAITS : RECONNECTING;
  }
}

/** A program's forfeit is a resignation, since only the club decides a forfeit. */
function moveFor(command: Command): ClubMove {
  if (command.type === "place") return { type: "place", ships: command.ships ?? "random" };
  if (command.type === "fire") return { type: "fire", square: command.shot.square };
  return { type: command.type === "hint" ? "hint" : "resign" };
}
