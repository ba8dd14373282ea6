/** The games of a model that plays through `battle mcp`. All that leaves this file is the model's own view. */

import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { GameEvent, Rules } from "../game/events.ts";
import { drawSeed } from "../game/random-source.ts";
import { asRefusal, quote, Refusal } from "../game/refusal.ts";
import type { Preset } from "../game/rules.ts";
import { viewOf } from "../game/view.ts";
import { ObservedGame } from "../library/observed-game.ts";
import { playableRules } from "../library/start.ts";
import { parseReading } from "../log/parse.ts";
import { type FileStore, openLog } from "../node.ts";
import { onDisk, readBytes } from "../platform/node/files.ts";
import { dataFolder, newLogPath } from "../platform/node/saved.ts";
import type { Opponent } from "../players/roster.ts";
import { secureRandom } from "../referee/secure-random.ts";
import { concealedLog } from "./concealed-log.ts";

export interface NewGameRequest {
  readonly rules?: Preset | Partial<Rules>;
  readonly opponent?: Opponent;
  readonly seed?: number;
}

const CHOSEN_SEED = "The model chose this game's seed, so it may have known the fleet.";

export class ModelGames {
  /** A folder of their own keeps these games out of the person's stats, and out of what `expert` learns. */
  private readonly folder = join(dataFolder(), "mcp");
  private latest?: { readonly game: ObservedGame; readonly store: FileStore; readonly path: string };

  async start({ rules, opponent, seed }: NewGameRequest, name: string): Promise<string> {
    if (this.latest?.game.isInPlay)
      throw new Refusal("usage", "a game is in play: go on with board and fire, or resign it first");
    const setup = { rules: playableRules(rules), opponent, name };
    const chance = seed === undefined ? { seed: drawSeed(secureRandom) } : { seed, note: CHOSEN_SEED };
    const path = newLogPath(new Date(), this.folder);
    // A model that chose the seed can work the fleet out anyway, and its log must say so from the start.
    const store = seed === undefined ? concealedLog(path) : openLog(path);
    this.close();
    this.latest = { game: await ObservedGame.start({ ...setup, ...chance, store }), store, path };
    return this.board();
  }

  async fire(square: string): Promise<string> {
    try {
      await this.inPlay().fire(square);
    } catch (error) {
      const { code, message } = asRefusal(error);
      throw code === "already-shot"
        ? new Refusal(code, `${message}: choose a square that is still unknown`)
        : error;
    }
    return this.board();
  }

  async resign(): Promise<string> {
    await this.inPlay().resign();
    return this.board();
  }

  board(): string {
    if (!this.latest) throw noGame();
    const { game, path } = this.latest;
    const saved = game.state.winner ? `\nIt is saved as ${path}. Call review to see how well you aimed.` : "";
    return game.observation.text + saved;
  }

  /** The events of the latest game, or of an earlier one by its file's name. */
  finished(name?: string): readonly GameEvent[] {
    if (name !== undefined) return this.saved(name);
    if (!this.latest) throw noGame();
    if (!this.latest.game.state.winner) throw unfinished();
    return this.latest.game.events;
  }

  close(): void {
    this.latest?.store.close();
  }

  private inPlay(): ObservedGame {
    if (!this.latest) throw noGame();
    if (!this.latest.game.isInPlay) throw new Refusal("game-over", "the game is over: call new_game");
    return this.latest.game;
  }

  /** The name is only compared with the folder's own files, so neither a path nor a link can lead out of it. */
  private saved(name: string): GameEvent[] {
    const { folder } = this;
    const entries = existsSync(folder)
      ? onDisk("read", folder, () => readdirSync(folder, { withFileTypes: true }))
      : [];
    const entry = entries.find((each) => each.isFile() && each.name === basename(name));
    if (!entry)
      throw new Refusal(
        "usage",
        `there is no game ${quote(name)}: give the file that was named when it ended, or none for the latest`,
      );
    const { events, state, fault } = parseReading(readBytes(join(folder, entry.name)));
    // The fault's own words may tell where a ship lies.
    if (fault) throw new Refusal(fault.code, "that game's log is damaged: choose another");
    if (!state.winner) throw unfinished();
    return viewOf(events, "p1");
  }
}

function noGame(): Refusal {
  return new Refusal("usage", "no game has started: call new_game first");
}

function unfinished(): Refusal {
  return new Refusal("usage", "only a finished game can be looked into: play to the end, or resign");
}
