import { enemyOf, type GameEvent, isHit, type Player, type ShotAnswered } from "../../core/events.ts";
import { STYLE, type Style } from "../line.ts";
import type { PlayPresenter } from "../play-presenter.ts";

export interface Message {
  readonly text: string;
  readonly style: Style;
}

/** A long run of shots is told by its last alone. */
const LONGEST = 200;

/** What the game screen has to say: what happened since the person last fired, or some advice. */
export class Bulletin {
  /** It stays until the other side answers a shot, which shows that it is there. */
  connection?: Message;
  private readonly news = new Map<Player | "advice", Message>();

  constructor(private readonly game: Pick<PlayPresenter, "narrator" | "you">) {}

  get messages(): Message[] {
    return [...this.news.values(), ...(this.connection ? [this.connection] : [])];
  }

  advise(message: Message): void {
    this.news.clear();
    this.news.set("advice", message);
  }

  note(event: GameEvent): void {
    if (event.type === "shot.fired" && event.player === this.game.you) this.news.clear();
    if (event.type !== "shot.answered") return;
    if (event.player !== this.game.you) this.connection = undefined;
    this.report(enemyOf(event.player), event);
  }

  /** One message for each side, however many shots it had. */
  private report(attacker: Player, answer: ShotAnswered): void {
    const earlier = this.news.get(attacker);
    const text =
      earlier && earlier.text.length < LONGEST
        ? `${earlier.text} ${answer.square}: ${this.game.narrator.answer(answer)}.`
        : this.game.narrator.exchange(attacker, answer);
    const struck = attacker === this.game.you ? STYLE.good : STYLE.bad;
    this.news.set(attacker, { text, style: isHit(answer) ? struck : (earlier?.style ?? STYLE.plain) });
  }
}
