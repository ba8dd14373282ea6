import { isAsk, isSeating } from "../../../schemas/generated/validators.js";
import { assertFleetFits, randomFleet } from "../../game/board/placement.ts";
import { isToShoot } from "../../game/due.ts";
import type { Player } from "../../game/events.ts";
import { GameActor } from "../../game/fold.ts";
import { drawSeed, randomFor } from "../../game/random-source.ts";
import { Refusal } from "../../game/refusal.ts";
import { knownPartOf } from "../../log/known-part.ts";
import { isRecord, validateEvent } from "../../log/validate.ts";
import type { Agent } from "../agent.ts";

/** A built-in opponent on the bot's end of the protocol. */
export class BotServer {
  private games = 0;
  private you: Player = "p1";
  private game = new GameActor();

  constructor(
    private readonly agent: Agent,
    private readonly seed: number,
  ) {
    // The agent needs a seat even if the line that names its seat never comes.
    agent.sit(this.you, drawSeed(randomFor(seed, this.games)));
  }

  /** The reply to a line, if it needs one. Lines and fields that it does not know are ignored. */
  async hear(message: unknown): Promise<object | undefined> {
    if (!isRecord(message)) return undefined;
    if (isAsk(message)) return this.answer(message.ask);
    if (isSeating(message)) {
      this.you = message.you;
      this.game = new GameActor();
      this.agent.sit(this.you, drawSeed(randomFor(this.seed, ++this.games)));
      return undefined;
    }
    const known = knownPartOf(message);
    if (!known) return undefined;
    // Numbered afresh, because an event of an unknown type leaves a gap.
    const event = validateEvent({ ...known, seq: this.game.state.seq + 1 });
    this.game.send(event);
    this.agent.see(event);
    return undefined;
  }

  private async answer(ask: "name" | "fleet" | "shot"): Promise<object> {
    const { state } = this.game;
    if (ask === "name") return { name: this.agent.seat.name };
    if (ask === "shot" ? !isToShoot(state, this.you) : state.seq < 0) {
      throw new Refusal(
        "out-of-order",
        `a ${ask} was asked for, but the events so far do not call for one from ${this.you}`,
      );
    }
    if (ask === "shot") return this.agent.aim();
    assertFleetFits(state.rules);
    const random = randomFor(this.seed, this.games, "fleet");
    const ships = await this.agent.place(random);
    return {
      ships: ships === "random" ? randomFleet(state.rules, random) : ships,
    };
  }
}
