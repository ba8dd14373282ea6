import { isToShoot } from "../../game/due.ts";
import { enemyOf, type GameEvent, isHit, type Player, type ShotAnswered } from "../../game/events.ts";
import type { Odds } from "../../odds/odds.ts";
import { cheats } from "../../players/roster.ts";
import { STYLE, type Style } from "../words/line.ts";
import { ODDS_COMING } from "../words/odds-words.ts";
import { CHEAT_WARNING, rulesInWords } from "../words/words.ts";
import { leavesGame, wordIn } from "./orders.ts";
import type { News, PlayPresenter } from "./play-presenter.ts";

export interface Message {
  readonly text: string;
  readonly style: Style;
}

/** A long run of shots is told by its last alone. */
const LONGEST = 200;

/** What the game screen has to say: what happened since the person last fired, or some advice. */
export class Bulletin {
  /** It stays until the other side answers a shot, which shows that it is there. */
  private connection?: Message;
  /** The odds of the latest hint, until an answer puts them out of date. */
  heat?: Odds["odds"];
  private readonly news = new Map<Player | "advice" | "hint", Message>();

  constructor(private readonly game: PlayPresenter) {
    const { state, you } = game;
    const warning = cheats(state.players[enemyOf(you)].agent) ? ` ${CHEAT_WARNING}` : "";
    this.advise(`${state.turn ? "Welcome back." : rulesInWords(state.rules)}${warning}`, STYLE.plain);
  }

  get messages(): Message[] {
    // Whose hit is good news depends on who is at the keyboard now.
    const news = [...this.news].map(([source, message]) =>
      source === enemyOf(this.game.you) && message.style === STYLE.good
        ? { ...message, style: STYLE.bad }
        : message,
    );
    return [...news, ...(this.connection ? [this.connection] : [])];
  }

  /** Empty advice only withdraws the last. */
  advise(text: string, style: Style = STYLE.warning): void {
    if (text) this.news.clear();
    if (text) this.news.set("advice", { text, style });
    else this.news.delete("advice");
  }

  /** Says so, if an order comes too early. A person on another machine may think for long, and a shot should not go off unwatched after that. */
  turnsAway(order: string): boolean {
    const { isRemote, mayFire, state, you } = this.game;
    const isEarly = isRemote && !mayFire && !leavesGame(order) && wordIn(order) !== "help";
    if (isEarly)
      this.advise(isToShoot(state, you) ? "The host has yet to answer." : "It is not your turn yet.");
    return isEarly;
  }

  hear(news: News): void {
    if (news.kind === "event") this.note(news.event);
    else if (news.kind === "hint coming") this.advise(ODDS_COMING, STYLE.faint);
    else if (news.kind === "hint") {
      this.heat = news.hint.odds?.odds;
      this.advise(news.hint.advice);
    } else if (news.kind === "connection") this.connection = { text: news.text, style: STYLE.warning };
    else if ("text" in news) this.advise(news.text);
  }

  private note(event: GameEvent): void {
    const { you, narrator } = this.game;
    if (event.type === "game.won" || (event.type === "shot.fired" && event.player === you)) this.news.clear();
    if (event.type === "game.won") this.connection = this.heat = undefined;
    if (event.type === "hint.taken" && event.player !== you)
      this.news.set("hint", { text: `${narrator.event(event)}.`, style: STYLE.warning });
    if (event.type !== "shot.answered") return;
    if (event.player !== you) this.connection = this.heat = undefined;
    this.report(enemyOf(event.player), event);
  }

  /** One message for each side, however many shots it had. */
  private report(attacker: Player, answer: ShotAnswered): void {
    const earlier = this.news.get(attacker);
    const { narrator } = this.game;
    const ending = `: ${narrator.answer(answer)}.`;
    // A run of misses is told once.
    const start = earlier?.text.endsWith(ending)
      ? `${earlier.text.slice(0, -ending.length)},`
      : earlier?.text;
    const text =
      start && start.length < LONGEST
        ? `${start} ${answer.square}${ending}`
        : narrator.exchange(attacker, answer);
    this.news.set(attacker, { text, style: isHit(answer) ? STYLE.good : (earlier?.style ?? STYLE.plain) });
  }
}
