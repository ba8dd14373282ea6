import type { ValidateFunction } from "ajv";
import { isFleetReply, isNameReply, isShotReply } from "../../../schemas/generated/validators.js";
import type { Ask, GameEvent, Player, Rules, Seat, Ship, Shot } from "../../game/events.ts";
import { GameActor } from "../../game/fold.ts";
import { Refusal } from "../../game/refusal.ts";
import { PRESETS } from "../../game/rules.ts";
import { formatJson } from "../../game/text.ts";
import { type Agent, Forfeit, LONGEST_NAME } from "../agent.ts";
import { observationOf } from "../observation.ts";
import { BotProcess } from "./bot-process.ts";
import { forfeitFor, readHeat, readReply } from "./bot-reply.ts";
import type { Launch } from "./launch.ts";

export const REPLY_MS = 2_000;
const NAME_MS = 10_000;
const LONGEST_NOTE = 1_000;
/** Numbers of heat in one game. On the largest boards, more would make a log too large to read. */
const MOST_HEAT = 500_000;

/** The referee's end of the bot protocol. After a forfeit, the bot is started afresh. */
export class ProcessBot implements Agent {
  seat: Seat;
  /** Why the latest start failed, which forfeits the game that follows. */
  startUpError?: Forfeit;
  private process?: BotProcess;
  private you: Player = "p1";
  private rules: Rules = PRESETS.classic;
  /** Lines are sent together with the next ask, in one write. */
  private unsent = "";
  private lastReply = "";
  private heatSoFar = 0;
  private observes = false;
  /** The game as it knows it. Kept only for a bot that observes. */
  private view?: { readonly actor: GameActor; readonly events: GameEvent[] };
  /** It depends on a service, so an exit or a late reply says nothing about how well it plays. */
  private stopsOnFailure = false;
  /** Why its latest heat was not logged. That is no forfeit, since a bot may send any field. */
  heatProblem?: string;

  constructor(
    private readonly launch: Launch,
    private readonly timeout = REPLY_MS,
    private readonly rename = (declared: string): string => declared,
  ) {
    this.seat = { name: rename("bot"), agent: "bot" };
  }

  async wake(): Promise<void> {
    if (this.process && !this.startUpError) return;
    this.process?.kill();
    [this.startUpError, this.unsent] = [undefined, ""];
    try {
      this.process = new BotProcess(this.launch);
      const { name, observe, stopOnFailure } = await this.ask(
        { ask: "name", protocol: 1 },
        isNameReply,
        this.timeout && Math.max(NAME_MS, this.timeout),
      );
      this.seat = { name: this.rename(name.slice(0, LONGEST_NAME)), agent: "bot" };
      this.observes = !!observe;
      // A contest's entrants have folders of their own. None of them may stop the contest, or escape a loss.
      this.stopsOnFailure = !!stopOnFailure && !this.launch.folder;
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      this.startUpError = error;
    }
  }

  /** Why the bot did not start, for callers that report it and do not play. */
  get startUpProblem(): string | undefined {
    return (
      this.startUpError && `the bot did not start: ${this.startUpError.message}. "battle check" explains more`
    );
  }

  sit(you: Player): void {
    this.you = you;
    this.heatSoFar = 0;
    this.view = this.observes ? { actor: new GameActor(), events: [] } : undefined;
    this.unsent = `${formatJson({ you })}\n`;
  }

  see(event: GameEvent): void {
    this.unsent += `${formatJson(event)}\n`;
    this.view?.actor.send(event);
    this.view?.events.push(event);
    if (event.type === "game.started") this.rules = event.rules;
    if (event.type !== "game.won") return;
    this.process?.send(this.takeUnsent());
    if (event.reason !== "forfeit" || event.player === this.you) return;
    this.process?.kill();
    this.process = undefined;
  }

  async place(): Promise<Ship[] | "random"> {
    return (await this.ask({ ask: "fleet" }, isFleetReply)).ships;
  }

  async aim(): Promise<Shot> {
    const { view } = this;
    const seen = view && { observation: { ...observationOf(view.actor.state, view.events, this.you) } };
    const { square, note, heat } = await this.ask({ ask: "shot", ...seen }, isShotReply);
    const stderr = this.process?.takeErrors();
    return {
      square,
      ...(note && { note: note.slice(0, LONGEST_NOTE) }),
      ...(stderr && { stderr }),
      ...(heat !== undefined && heat !== null && this.loggedHeat(heat)),
    };
  }

  blame(details: string): Forfeit {
    return forfeitFor("illegal", details, this.lastReply);
  }

  async close(): Promise<void> {
    const { process } = this;
    this.process = undefined;
    await process?.close();
  }

  private async ask<Reply>(
    ask: Ask,
    schema: ValidateFunction<Reply>,
    timeout = this.timeout,
  ): Promise<Reply> {
    const { process } = this;
    if (this.startUpError || !process) throw this.startUpError ?? new Forfeit("exit", "it is not running");
    try {
      this.lastReply = await process.ask(`${this.takeUnsent()}${formatJson(ask)}\n`, timeout);
      return readReply(this.lastReply, schema, this.rules);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      const errors = process.takeErrors().trim();
      const details = `asked for a ${ask.ask}, ${error.message}`;
      if (this.stopsOnFailure && (error.cause === "exit" || error.cause === "timeout")) {
        const advice = error.cause === "timeout" ? "; give it longer, or no limit with --timeout 0" : "";
        const said = errors && `. It last said: ${errors.split("\n").at(-1)}`;
        throw new Refusal(
          "bot",
          `${this.seat.name} could not play on, and the game is not lost: ${details}${advice}${said}`,
        );
      }
      throw new Forfeit(error.cause, `${details}${errors && `\nstderr: ${errors}`}`);
    }
  }

  private loggedHeat(value: unknown): Pick<Shot, "heat"> {
    const heat = readHeat(value, this.rules);
    this.heatSoFar += this.rules.rows * this.rules.columns;
    if (typeof heat !== "string") return this.heatSoFar <= MOST_HEAT ? { heat } : {};
    this.heatProblem = heat;
    return {};
  }

  private takeUnsent(): string {
    const { unsent } = this;
    this.unsent = "";
    return unsent;
  }
}
