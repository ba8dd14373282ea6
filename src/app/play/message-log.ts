/** What a game has to say to the person. A dialogue prints every message, and a screen shows the latest. */
import { enemyOf, type GameEvent, isHit, type Player, type ShotAnswered } from "../../game/events.ts";
import type { Odds } from "../../odds/odds.ts";
import { cheats, isOpponent } from "../../players/roster.ts";
import type { PlayerSeat } from "../../referee/player-seat.ts";
import { STYLE, type Style } from "../words/line.ts";
import { ODDS_COMING } from "../words/odds-words.ts";
import { CHEAT_WARNING, type Narrator, rulesInWords } from "../words/words.ts";
import type { Hint } from "./hint.ts";

export interface Message {
  readonly text: string;
  readonly style: Style;
  /** The player whose latest shots it tells. */
  readonly by?: Player;
  /** It answers what the person last tried, and is out of date once they aim again. */
  readonly isReply?: boolean;
}

/** Something that happened, in the order that it did. A drawing may mark a kind with a sound or a flash. */
export interface News {
  readonly kind: "play" | "incoming" | "yourTurn" | "advice" | "notice" | "connection";
  readonly text: string;
  /** With a hint. */
  readonly odds?: Odds;
}

export interface MessageLog {
  readonly news: readonly News[];
  /** What has happened since the person last fired, with one message for each side's shots, or else some advice. */
  readonly latest: Readonly<Partial<Record<Player | "advice" | "hint" | "early", Message>>>;
  /** It stays until the other side answers a shot, which shows that it is there. */
  readonly connection?: Message;
  /** For a shot that is tried again: the lesson, and then above it the new grade. They stay until the next turn's shot. */
  readonly retry?: readonly Message[];
  /** The odds of the latest hint, until an answer makes them out of date. */
  readonly odds?: Odds;
}

/** If the message for a run of shots grows past this length, only the last shot is told. */
const LONGEST = 200;

export function openingMessages({ state, you }: PlayerSeat, notice?: string): MessageLog {
  const greeting = state.winner ? "" : state.turn ? "Welcome back." : rulesInWords(state.rules);
  const warning = cheats(state.players[enemyOf(you)].agent) ? CHEAT_WARNING : "";
  const text = `${greeting} ${warning}`.trim();
  const log = { news: [], latest: text ? { advice: { text, style: STYLE.plain } } : {} };
  return notice ? withAdvice(log, notice, "notice") : log;
}

/** Without `text`, the last advice is removed. */
export function withAdvice(
  log: MessageLog,
  text?: string,
  kind: News["kind"] = "advice",
  odds?: Odds,
): MessageLog {
  const { advice, ...others } = log.latest;
  if (!text) return { ...log, latest: others };
  return {
    ...log,
    news: [...log.news, { kind, text, odds }],
    latest: { advice: { text, style: STYLE.warning, isReply: !odds } },
  };
}

/** For a move that came before its time. It is withdrawn at the next event. */
export function withTooEarly(log: MessageLog, text: string): MessageLog {
  return { ...log, latest: { early: { text, style: STYLE.warning } } };
}

export function withHintComing(log: MessageLog): MessageLog {
  return { ...log, latest: { advice: { text: ODDS_COMING, style: STYLE.faint } } };
}

export function withHint(log: MessageLog, { advice, odds }: Hint): MessageLog {
  return { ...withAdvice(log, advice, "advice", odds), odds };
}

export function withConnection(log: MessageLog, text: string): MessageLog {
  if (!text) return { ...log, connection: undefined };
  return {
    ...log,
    news: [...log.news, { kind: "connection", text }],
    connection: { text, style: STYLE.warning },
  };
}

export function withRetry(log: MessageLog, message: Message): MessageLog {
  return { ...log, news: withNews(log, message.text, "notice"), retry: [message, ...(log.retry ?? [])] };
}

export function withEvent(
  before: MessageLog,
  event: GameEvent,
  seat: PlayerSeat,
  narrator: Narrator,
): MessageLog {
  const { early, ...latest } = before.latest;
  const log = { ...before, latest };
  const text = narrator.report(event) ?? "";
  const isYours = "player" in event && event.player === seat.you;
  switch (event.type) {
    case "game.won":
      return { news: withNews(log, text), latest: {} };
    case "shot.fired": {
      const isGraded = (log.retry?.length ?? 0) > 1 && seat.events[event.seq - 1].type !== "shot.fired";
      return isYours ? { ...log, latest: {}, retry: isGraded ? undefined : log.retry } : log;
    }
    case "hint.taken":
      if (isYours) return log;
      return {
        ...log,
        news: withNews(log, text),
        latest: { ...latest, hint: { text, style: STYLE.warning } },
      };
    case "shot.answered": {
      const attacker = enemyOf(event.player);
      const answered = {
        retry: log.retry,
        news: withNews(log, text, isYours ? "incoming" : "play"),
        latest: { ...latest, [attacker]: shotsSoFar(latest[attacker], event, narrator) },
      };
      return isYours ? { ...log, ...answered } : answered;
    }
    case "turn.started":
      return withTurn(log, event.player, seat, narrator);
    case "game.started":
    case "player.joined":
    case "fleet.placed":
    case "shot.undone":
    case "fleet.revealed":
      return log;
  }
}

/** A new turn is announced only across a network, where there may be a wait for it. */
function withTurn(
  log: MessageLog,
  player: Player,
  { state, events, you }: PlayerSeat,
  narrator: Narrator,
): MessageLog {
  const { agent } = state.players[enemyOf(you)];
  // A club's game has timing, with or without a clock.
  if (agent !== "remote" && (!state.timing || isOpponent(agent))) return log;
  if (player !== you) return { ...log, news: withNews(log, `Waiting for ${narrator.name(player)}…`) };
  const hasWaited = events.findLast((event) => event.type === "shot.fired")?.player !== you;
  return hasWaited ? { ...log, news: withNews(log, "", "yourTurn") } : log;
}

function withNews({ news }: MessageLog, text: string, kind: News["kind"] = "play"): News[] {
  return [...news, { kind, text }];
}

/** The enemy's hits are shown as bad news. */
export function latestMessages({ latest, connection, retry = [] }: MessageLog, you: Player): Message[] {
  const messages = Object.values(latest).map((message) =>
    message.by === enemyOf(you) && message.style === STYLE.good ? { ...message, style: STYLE.bad } : message,
  );
  return [...messages, ...retry, ...(connection ? [connection] : [])];
}

function shotsSoFar(earlier: Message | undefined, answer: ShotAnswered, narrator: Narrator): Message {
  const ending = `: ${narrator.answer(answer)}.`;
  // A run of misses is told once.
  const start = earlier?.text.endsWith(ending) ? `${earlier.text.slice(0, -ending.length)},` : earlier?.text;
  const by = enemyOf(answer.player);
  const text =
    start && start.length < LONGEST ? `${start} ${answer.square}${ending}` : narrator.exchange(by, answer);
  return { text, by, style: isHit(answer) ? STYLE.good : (earlier?.style ?? STYLE.plain) };
}
