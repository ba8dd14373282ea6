/** The players of a club, and their tokens. Only the hash of a token or a code is stored. */
import { hash, randomBytes } from "node:crypto";
import type { Kysely, SelectQueryBuilder } from "kysely";
import { LRUCache } from "lru-cache";
import type { Credentials, Member } from "../../game/events.ts";
import { quote, Refusal } from "../../game/refusal.ts";
import { sanitize } from "../../game/text.ts";
import { randomHex } from "../../net/secrets.ts";
import type { Clock } from "../../referee/clock.ts";
import { nameKey } from "../../referee/seating.ts";
import type { ClubDatabase, Tables } from "./tables.ts";

const DEVICE_CODE_MS = 600_000;
const REMOVED_NAME = "(removed)";

type MemberRow = Tables["players"] & Record<"rating" | "deviation" | "games" | "wins", number | null>;

/** For a player or a game. It cannot be guessed, because a game's link is all that a friend needs. */
export function newId(): string {
  return randomBytes(8).toString("hex");
}

export class Members {
  private readonly db: Kysely<Tables>;
  /** Players' ids, by the hash of a token. */
  private readonly signedIn = new LRUCache<string, string>({ max: 20_000, ttl: 600_000 });

  constructor(
    private readonly database: ClubDatabase,
    private readonly clock: Clock,
  ) {
    this.db = database.db;
  }

  add(typed: string, isBot = false): Promise<Credentials> {
    const name = typed.trim().normalize();
    if (keyOf(name) === "" || name === REMOVED_NAME || sanitize(name) !== name)
      throw new Refusal("usage", "give a name of one line, without control characters");
    const id = newId();
    return this.db.transaction().execute(async (transaction) => {
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto("players")
        .values({ id, name, nameKey: keyOf(name), isBot: Number(isBot) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows) return { id, token: await newToken(transaction, id) };
      const advice = "choose another, or if it is yours, open a device link from where you are signed in";
      throw new Refusal("name-taken", `the name ${quote(name)} is taken: ${advice}`);
    });
  }

  /** The id of a token's player, if the token was used a short time ago. */
  recentlySignedIn(token: string): string | undefined {
    return this.signedIn.get(hashOf(token));
  }

  /** The id of a token's player. */
  async signIn(token: string): Promise<string> {
    const row = await this.db
      .selectFrom("tokens")
      .select("player")
      .where("hash", "=", hashOf(token))
      .where("expiresAt", "is", null)
      .executeTakeFirst();
    if (!row) throw new Refusal("unauthorized", "this club does not know that token: join it again");
    this.signedIn.set(hashOf(token), row.player);
    return row.player;
  }

  /** For when another process may have removed a player. */
  forgetTokens(): void {
    this.signedIn.clear();
  }

  /** It replaces any earlier code of this player. */
  async newDeviceCode(player: string): Promise<string> {
    await this.db
      .deleteFrom("tokens")
      .where("player", "=", player)
      .where("expiresAt", "is not", null)
      .execute();
    return newToken(this.db, player, this.clock() + DEVICE_CODE_MS);
  }

  /** Turns the code into a token in one statement, so that it works only once. */
  async useDeviceCode(code: string): Promise<Credentials> {
    const token = randomHex();
    const row = await this.db
      .updateTable("tokens")
      .set({ hash: hashOf(token), expiresAt: null })
      .where("hash", "=", hashOf(code))
      .where("expiresAt", ">", this.clock())
      .returning("player")
      .executeTakeFirst();
    if (!row) throw new Refusal("unauthorized", "this device link was used or has expired: make a new one");
    return { id: row.player, token };
  }

  /** The id of the player with this name. */
  async named(name: string): Promise<string> {
    const row = await this.members().where("nameKey", "=", keyOf(name)).executeTakeFirst();
    if (!row) throw new Refusal("not-found", `this club has no player named ${quote(sanitize(name))}`);
    return row.id;
  }

  async isRemoved(id: string): Promise<boolean> {
    return (await this.members().where("id", "=", id).executeTakeFirstOrThrow()).nameKey === null;
  }

  async byId(ids: readonly string[]): Promise<Record<string, Member>> {
    const rows =
      ids.length > 0
        ? await this.members()
            .where("id", "in", [...new Set(ids)])
            .execute()
        : [];
    return Object.fromEntries(rows.map((row) => [row.id, memberOf(row)]));
  }

  async ladder(most: number): Promise<Member[]> {
    const rated = this.members().where("rating", "is not", null).where("nameKey", "is not", null);
    return (await rated.orderBy("rating", "desc").limit(most).execute()).map(memberOf);
  }

  /** The player's tokens stop working, and the name is free again. Their logs stay, as their enemies' games too. */
  async remove(id: string): Promise<void> {
    await this.db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("tokens").where("player", "=", id).execute();
      await transaction
        .updateTable("players")
        .set({ name: REMOVED_NAME, nameKey: null })
        .where("id", "=", id)
        .execute();
      await this.database.notify(transaction, [{}]);
    });
    this.forgetTokens();
  }

  private members(): SelectQueryBuilder<Tables, "players" | "ratings", MemberRow> {
    return this.db
      .selectFrom("players")
      .leftJoin("ratings", "player", "id")
      .selectAll("players")
      .select(["rating", "deviation", "games", "wins"])
      .$castTo<MemberRow>() as never;
  }
}

async function newToken(
  db: Kysely<Tables>,
  player: string,
  expiresAt: number | null = null,
): Promise<string> {
  const token = randomHex();
  await db
    .insertInto("tokens")
    .values({ hash: hashOf(token), player, expiresAt })
    .execute();
  return token;
}

/** A token is 128 random bits, so a fast hash is enough. */
function hashOf(token: string): string {
  return hash("sha256", token);
}

/** Names that differ only in case, spacing or invisible characters are one name. */
function keyOf(name: string): string {
  const visible = sanitize(name)
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return nameKey(visible.replace(/\s+/g, " "));
}

function memberOf({ id, name, isBot, rating, deviation, games, wins }: MemberRow): Member {
  const member: Member = { id, name, agent: isBot ? "bot" : "human", games: games ?? 0, wins: wins ?? 0 };
  if (rating === null || deviation === null) return member;
  return { ...member, rating: Math.round(rating), deviation: Math.round(deviation) };
}
