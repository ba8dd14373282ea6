/** Calls to one club's HTTP API. Every reply is checked before it is used. */
import type { ValidateFunction } from "ajv";
import * as schemas from "../../../schemas/generated/validators.js";
import type { ClubMove } from "../../club/loaded-game.ts";
import type { ClubGame, ClubLobby, Me, NewChallenge, NewMember } from "../../game/events.ts";
import { asRefusal, Refusal, type RefusalCode } from "../../game/refusal.ts";
import { unlessFailing } from "../../game/tasks.ts";
import { sanitize, shortened } from "../../game/text.ts";
import { parseReading, type Reading } from "../../log/parse.ts";
import { validate } from "../../log/validate.ts";
import type { Settings } from "../platform.ts";
import { isGameId } from "./links.ts";

export const MOST_REPLY_BYTES = 16_000_000;
const USUAL_TIMEOUT_MS = 15_000;

export type GameAction = "join" | "call-off" | "claim" | "rematch";

/** Whether the same request may work a little later. */
export function isTemporary(error: unknown): boolean {
  return error instanceof Refusal && error.code === "unavailable";
}

/** The club's own refusal, as text that is safe to show. */
export function refusalByClub({ code, message }: { code: string; message: string }): Refusal {
  return new Refusal(code as RefusalCode, shortened(sanitize(message), 300));
}

export function checked<Message>(schema: ValidateFunction<Message>, value: unknown): Message {
  try {
    return validate(schema, value);
  } catch (error) {
    throw badReply(asRefusal(error).message);
  }
}

export function badReply(why: string): Refusal {
  return new Refusal("network", `the club sent something that cannot be used: ${why}`);
}

export class ClubApi {
  /** The token is then not sent any more. */
  isTokenRefused = false;

  /** `account` keeps this club's token, and no other's. */
  constructor(
    readonly url: string,
    private readonly account: Settings,
    private readonly timeoutMs = USUAL_TIMEOUT_MS,
  ) {}

  get token(): string | undefined {
    return (!this.isTokenRefused && this.account.load().token) || undefined;
  }

  async signUp(member: NewMember): Promise<void> {
    const { token } = await this.json(schemas.isCredentials, "players", member, "");
    this.account.save({ token, name: member.name.trim() });
  }

  async useDeviceCode(code: string): Promise<void> {
    const { token } = await this.json(schemas.isCredentials, "tokens", { code }, "");
    this.account.save({ token, moves: "" });
  }

  async newDeviceCode(): Promise<string> {
    return (await this.json(schemas.isDeviceCode, "devices", {})).code;
  }

  async me(): Promise<Me> {
    const me = await this.json(schemas.isMe, "me");
    this.account.save({ name: me.member.name });
    return me;
  }

  async lobby(): Promise<ClubLobby> {
    const lobby = await this.json(schemas.isClubLobby, "lobby");
    [...lobby.mine, ...lobby.finished, ...lobby.challenges, ...lobby.watch].forEach(withGoodIds);
    return lobby;
  }

  async finishedGames(before?: number): Promise<ClubGame[]> {
    const games = jsonIn(await this.text(`games${before === undefined ? "" : `?before=${before}`}`));
    if (!Array.isArray(games)) throw badReply("it is no list");
    return games.map((game) => withGoodIds(checked(schemas.isClubGame, game)));
  }

  async challenge(challenge: NewChallenge): Promise<ClubGame> {
    return withGoodIds(await this.json(schemas.isClubGame, "games", challenge));
  }

  async game(id: string): Promise<ClubGame> {
    return withGoodIds(await this.json(schemas.isClubGame, `games/${id}`));
  }

  async act(id: string, action: GameAction): Promise<ClubGame> {
    return withGoodIds(await this.json(schemas.isClubGame, `games/${id}/${action}`, {}));
  }

  async move(id: string, move: ClubMove): Promise<void> {
    await this.json(schemas.isMoveStored, `games/${id}/moves`, move);
  }

  /** This player's view, or the whole log once the game is won. */
  async log(id: string): Promise<Reading> {
    const reading = parseReading(await this.text(`games/${id}/events`));
    if (reading.fault) throw badReply(reading.fault.message);
    return reading;
  }

  private async json<Reply>(
    schema: ValidateFunction<Reply>,
    path: string,
    body?: object,
    token?: string,
  ): Promise<Reply> {
    return checked(schema, jsonIn(await this.text(path, body, token)));
  }

  private async text(path: string, body?: object, token = this.token): Promise<string> {
    const { status, text } = await this.fetch(path, body, token).catch(() => {
      throw new Refusal(
        "unavailable",
        `the club at ${this.url} does not answer: check the link and the network`,
      );
    });
    if (status === 200) return text;
    const reply = jsonIn(text);
    const isBusy = status >= 500 || (status === 429 && path.endsWith("/moves"));
    if (isBusy) throw new Refusal("unavailable", "the club cannot answer just now: try again in a moment");
    if (!schemas.isClubRefusal(reply)) throw new Refusal("network", `there is no club at ${this.url}`);
    throw refusalByClub(reply);
  }

  private async fetch(
    path: string,
    body?: object,
    token?: string,
  ): Promise<{ status: number; text: string }> {
    const response = await fetch(`${this.url}api/${path}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      // A redirect could take the token somewhere else.
      redirect: "error",
      signal: AbortSignal.timeout(this.timeoutMs),
    });
    return {
      status: response.status,
      text: await new Response(response.body?.pipeThrough(limited())).text(),
    };
  }
}

export function jsonIn(text: string): unknown {
  return unlessFailing(() => JSON.parse(text));
}

function withGoodIds(game: ClubGame): ClubGame {
  if (!isGameId(game.id) || !isGameId(game.rematch ?? game.id)) throw badReply("a game's id is malformed");
  return game;
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_REPLY_BYTES) throw new Error("the reply is too large");
      stream.enqueue(chunk);
    },
  });
}
