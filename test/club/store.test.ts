/** What a club promises of its database. With BATTLE_TEST_POSTGRES, as in `.ci/run`, each test runs on both kinds. */
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { Club } from "../../src/club/club.ts";
import { copyClub } from "../../src/club/store/copy.ts";
import { openClubDatabase } from "../../src/club/store/open.ts";
import { rebuildRatings } from "../../src/club/store/rating-store.ts";
import { describeLog } from "../../src/debugger/expectation.ts";
import { clocksOf, DAY_MS } from "../../src/game/clocks.ts";
import { fold } from "../../src/game/fold.ts";
import { DATABASES, newDatabase, onPostgres, startClub, TINY, testTime } from "../support/club.ts";
import { eventually } from "../support/waiting.ts";

const BLITZ = { clock: { seconds: 60, increment: 0 } };

describe.each(DATABASES)("in %s", (kind) => {
  async function twoPlayers(options = {}) {
    const club = await startClub({ database: await newDatabase(kind), ...options });
    return { ...club, blue: await club.member("Blue"), red: await club.member("Red") };
  }

  test("two servers that start together share a club, and each sees the other's moves, live", async () => {
    const database = await newDatabase(kind);
    const [one, other] = await Promise.all([
      startClub({ database }),
      kind === "postgres" && startClub({ database }),
    ]);
    const two = other || (await startClub({ database }));
    const [blue, red] = [await one.member("Blue"), await two.member("Red")];
    const id = await one.game(blue, red);
    const { events } = await red.live({ say: "follow", game: id });
    await blue.fire(id, "A1");
    await eventually(() => expect(events()).toHaveLength(7));
    await red.fire(id, "B1");
    await blue.fire(id, "A2");
    await eventually(() => expect(fold(events()).winner).toBe("p1"));
  });

  test("of requests that cross at two servers, exactly one is stored", async () => {
    const one = await twoPlayers();
    const two = await startClub({ database: one.database });
    const { blue, red } = one;
    const stored = async (...requests) =>
      (await Promise.allSettled(requests)).filter(({ status }) => status === "fulfilled").length;
    const green = await two.member("Green");
    const { id: open } = await blue.post("games", { rules: TINY });
    expect(await stored(red.post(`games/${open}/join`), green.post(`games/${open}/join`))).toBe(1);
    expect(await stored(one.member("Same"), two.member("same"))).toBe(1);

    const id = await one.game(blue, red.at(two));
    expect(await stored(blue.fire(id, "B1"), blue.at(two).fire(id, "B2"))).toBe(1);
    await expect(red.post(`games/${id}/claim`)).rejects.toMatchObject({ code: "out-of-order" });
    // The first server has all but the next shot in memory, so it would still call the game off.
    expect(await stored(red.at(two).fire(id, "B1", "k"), red.at(two).fire(id, "B1", "k"))).toBe(2);
    expect(await stored(blue.post(`games/${id}/call-off`), red.fire(id, "B1", "k"))).toBe(1);
    expect(fold(await blue.events(id)).sides).toMatchObject({ p1: { shots: 1 }, p2: { shots: 1 } });
  });

  test("a timeout is decided once, with nobody asking, and is a forfeit that verifies", async () => {
    const time = testTime();
    const { blue, red, game, database, club } = await twoPlayers(time);
    const two = await startClub({ database, ...time });
    const id = await game(blue, red, BLITZ);
    const { events } = await red.at(two).live({ say: "follow", game: id });
    time.pass(59_999);
    await club.games.expireOverdue();
    expect(await blue.get(`games/${id}`)).toMatchObject({ status: "playing", timeLeft: 1 });
    time.pass(1);
    await eventually(() =>
      expect(events().at(-1)).toMatchObject({ player: "p2", reason: "forfeit", cause: "out-of-time" }),
    );
    expect(describeLog(await blue.log(id))).toMatch(/^valid\nevents: 5/);

    const next = await game(blue, red, BLITZ);
    time.pass(60_000);
    const late = expect(blue.fire(next, "A1")).rejects.toMatchObject({ code: "game-over" });
    await Promise.all([late, club.games.expireOverdue(), two.club.games.expireOverdue()]);
    expect((await red.get("me")).member).toMatchObject({ games: 2, wins: 2 });
  });

  test("time while the club was stopped or frozen is charged to nobody", async () => {
    const time = testTime();
    const { blue, red, game, database, stop } = await twoPlayers(time);
    const id = await game(blue, red, BLITZ);
    time.pass(10_000);
    await stop();
    time.pass(DAY_MS);
    const again = await startClub({ database, clock: time.clock });
    const { messages } = await blue.at(again).live({ say: "follow", game: id });
    await eventually(() => expect(messages).toMatchObject([{ waited: 10_000, info: { timeLeft: 50_000 } }]));
    time.pass(1_000);
    await blue.at(again).fire(id, "A1");
    time.pass(300_000);
    await red.at(again).fire(id, "A1");
    const events = await again.visitor.events(id);
    expect(events.flatMap(({ downtime }) => downtime ?? [])).toEqual([DAY_MS, 300_000]);
    expect(clocksOf(fold(events)).left).toEqual({ p1: 49_000, p2: 60_000 });
  });

  test("a challenge or a placing that takes too long is called off, and a game without a clock can be claimed", async () => {
    const time = testTime();
    const { blue, red, game, club } = await twoPlayers(time);
    const [open, unplaced] = [await blue.post("games", BLITZ), await blue.post("games", BLITZ)];
    await red.post(`games/${unplaced.id}/join`);
    const id = await game(blue, red);
    const statuses = async (ms) => {
      time.pass(ms);
      await club.games.expireOverdue();
      return Promise.all(
        [open.id, unplaced.id, id].map(async (each) => (await blue.get(`games/${each}`)).status),
      );
    };
    expect(await statuses(179_999)).toEqual(["open", "playing", "playing"]);
    expect(await statuses(1)).toEqual(["open", "called-off", "playing"]);
    expect(await statuses(7 * DAY_MS - 180_001)).toEqual(["called-off", "called-off", "playing"]);
    await expect(red.post(`games/${id}/claim`)).rejects.toMatchObject({
      message: expect.stringContaining("7 days"),
    });
    time.pass(1);
    await expect(blue.post(`games/${id}/claim`)).rejects.toMatchObject({ code: "out-of-order" });
    expect(await red.post(`games/${id}/claim`)).toMatchObject({ winner: "p2" });
    expect(describeLog(await blue.log(id))).toMatch(/^valid.*p2 \(forfeit\)/s);
  });

  test("the logs alone give the same ratings, even of games that ended in one millisecond at two servers", async () => {
    const time = testTime();
    const { blue, red, game, database, club } = await twoPlayers(time);
    const two = await startClub({ database, ...time });
    const ids = [];
    for (let count = 0; count < 7; count++) ids.push(await game(blue, red, { rated: count < 6 }));
    const losers = [blue, red.at(two), blue.at(two), red, blue, blue, red];
    // In this order each result would overtake the one before it.
    for (const id of ids.toSorted().reverse()) await losers[ids.indexOf(id)].move(id, { type: "resign" });
    const { db } = club.database;
    const ratings = () => db.selectFrom("ratings").selectAll().orderBy("player").execute();
    const live = await ratings();
    await db.updateTable("ratings").set({ rating: 0 }).execute();
    expect([await rebuildRatings(db), await ratings()]).toEqual([6, live]);
    expect(live.map(({ wins }) => wins).sort()).toEqual([2, 4]);
  });

  test("a move that the database refuses is not acknowledged or shown, and can be sent again", async () => {
    const { blue, red, game, club } = await twoPlayers();
    const id = await game(blue, red);
    const { events } = await red.live({ say: "follow", game: id });
    await eventually(() => expect(events()).toHaveLength(4));
    const rename = (from, to) =>
      club.database.db.schema.alterTable("progress").renameColumn(from, to).execute();
    await rename("waitingFor", "broken");
    await expect(blue.fire(id, "A1", "k")).rejects.toMatchObject({ status: 503, code: "unavailable" });
    await rename("broken", "waitingFor");
    expect([(await red.events(id)).length, events().length]).toEqual([4, 4]);
    expect(await blue.fire(id, "A1", "k")).toEqual({ next: 7 });
  });

  test("a player who is removed by another process is signed out, loses the games in play and frees the name", async () => {
    const { blue, red, game, database, member } = await twoPlayers();
    const [begun, fresh] = [await game(blue, red), await game(red, blue)];
    for (const player of [blue, red]) await player.fire(begun, "C3");
    const { messages } = await red.live({ say: "ping" });
    await eventually(() => expect(messages).toHaveLength(1));
    const admin = new Club(await openClubDatabase(database));
    await admin.removePlayer("red").finally(() => admin.close());
    await eventually(() => expect(messages.at(-1)).toMatchObject({ code: "unauthorized" }));
    await expect(red.get("me")).rejects.toMatchObject({ status: 401 });
    expect(await blue.get("lobby")).toMatchObject({
      mine: [],
      finished: [{ winner: "p1", p2: { name: "(removed)" } }],
      ladder: [{ name: "Blue" }],
    });
    expect((await blue.get(`games/${fresh}`)).status).toBe("called-off");
    await expect(blue.post(`games/${begun}/rematch`)).rejects.toMatchObject({ code: "not-found" });
    expect((await member("Red")).id).not.toBe(red.id);
  });

  test("a backup of a running club holds no token, and is restored whole", async () => {
    const { blue, red, game, club } = await twoPlayers();
    const [over, id] = [await game(blue, red), await game(blue, red)];
    await red.move(over, { type: "resign" });
    await blue.fire(id, "A1", "k");
    const place = await newDatabase(kind);
    const [backup, restored] = [await openClubDatabase(await newDatabase()), await openClubDatabase(place)];
    await copyClub(club.database, backup);
    await copyClub(backup, restored);
    await expect(copyClub(backup, restored)).rejects.toMatchObject({ code: "unwritable" });
    const tokens = await backup.db.selectFrom("tokens").selectAll().execute();
    expect([tokens.length, JSON.stringify(tokens).includes(blue.token)]).toEqual([2, false]);
    await Promise.all([backup.close(), restored.close()]);
    const again = await startClub({ database: place });
    await blue.at(again).fire(id, "A1", "k");
    expect(await blue.at(again).log(id)).toBe(await blue.log(id));
    expect((await blue.at(again).get("lobby")).ladder).toEqual((await blue.get("lobby")).ladder);
  });

  test("a database from a newer battle is refused", async () => {
    const place = await newDatabase(kind);
    const database = await openClubDatabase(place);
    await sql`insert into kysely_migration values ('999-future', '2999')`.execute(database.db);
    await database.close();
    await expect(openClubDatabase(place)).rejects.toMatchObject({ code: "newer-format" });
  });

  test.runIf(kind === "postgres")(
    "a server outlives its connections, and its sockets miss nothing",
    async () => {
      const { blue, red, game, database, url } = await twoPlayers();
      const two = await startClub({ database });
      const id = await game(blue, red);
      const name = new URL(database).pathname.slice(1);
      const { events } = await red.at(two).live({ say: "follow", game: id });
      await eventually(() => expect(events()).toHaveLength(4));
      const health = async () => (await fetch(`${url}healthz`)).status;
      await onPostgres(`alter database ${name} allow_connections false`);
      await onPostgres(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
      await eventually(async () => expect(await health()).toBe(503));
      await onPostgres(`alter database ${name} allow_connections true`);
      await blue.fire(id, "A1");
      await eventually(async () => expect([await health(), events().length]).toEqual([200, 7]));
    },
  );
});
