import { expect, test } from "vitest";
import { isClubGame, isClubLobby, isMe } from "../../schemas/generated/validators.js";
import { describeLog } from "../../src/debugger/expectation.ts";
import { dueOf } from "../../src/game/due.ts";
import { fold } from "../../src/game/fold.ts";
import { viewOf } from "../../src/game/view.ts";
import { Caller, SHIPS, startClub, TINY, testTime } from "../support/club.ts";

async function clubOfThree(options = {}) {
  const club = await startClub(options);
  return {
    ...club,
    blue: await club.member("Blue"),
    red: await club.member("Red"),
    green: await club.member("Green"),
  };
}

const refusal = (status, code) => ({ status, code, message: expect.any(String) });

test("two play a game, each seeing only a view until it is over", async () => {
  const { blue, red, green, visitor, game } = await clubOfThree();
  const id = await game(blue, red);
  expect(await blue.fire(id, " a1")).toEqual({ next: 7 });
  await red.fire(id, "C3");
  const views = await Promise.all([blue, red, green, visitor].map((caller) => caller.events(id)));
  await blue.fire(id, "A2");

  const whole = await visitor.events(id);
  const before = whole.slice(0, views[0].length);
  expect(views).toEqual(["p1", "p2", "onlooker", "onlooker"].map((viewer) => viewOf(before, viewer)));
  expect(views.map((view) => view.filter(({ ships }) => ships).length)).toEqual([1, 1, 0, 0]);
  expect(whole.filter(({ ships }) => ships)).toHaveLength(2);
  expect(whole[0]).toMatchObject({ players: { p1: { name: "Blue" }, p2: { name: "Red" } }, first: "p1" });
  expect(describeLog(await visitor.log(id))).toMatch(/^valid\n.*winner: p1 \(fleet-sunk\)/s);
  const info = await red.get(`games/${id}`);
  expect(info).toMatchObject({ status: "finished", winner: "p1", you: "p2", waitingFor: [] });
  expect(isClubGame(info)).toBe(true);
});

test("a wrong move is refused in the product's codes, and changes nothing", async () => {
  const { blue, red, green, visitor } = await clubOfThree();
  const { id } = await blue.post("games", { rules: TINY });
  await expect(blue.move(id, { type: "place", ships: "random" })).rejects.toMatchObject(
    refusal(409, "out-of-order"),
  );
  await expect(blue.post(`games/${id}/join`)).rejects.toMatchObject(refusal(403, "forbidden"));
  await red.post(`games/${id}/join`);
  await red.post(`games/${id}/join`);
  await expect(green.post(`games/${id}/join`)).rejects.toMatchObject(refusal(409, "out-of-order"));
  await expect(blue.move(id, { type: "place", ships: [...SHIPS, ...SHIPS] })).rejects.toMatchObject(
    refusal(400, "wrong-fleet"),
  );
  for (const player of [red, blue]) await player.move(id, { type: "place", ships: "random" });
  await blue.fire(id, "A1");
  await red.fire(id, "A1");
  const log = await blue.log(id);
  for (const [caller, move, status, code] of [
    [red, { type: "fire", square: "B2" }, 409, "wrong-player"],
    [blue, { type: "fire", square: "A1" }, 409, "already-shot"],
    [blue, { type: "fire", square: "Z9" }, 400, "off-board"],
    [blue, { type: "fire", square: "?" }, 400, "not-a-square"],
    [blue, { type: "fire", square: "B2", player: "p2" }, 400, "schema"],
    [blue, { type: "constructor" }, 400, "schema"],
    [blue, [], 400, "schema"],
    [blue, { type: "hint" }, 403, "forbidden"],
    [blue, { type: "place", ships: "random" }, 409, "out-of-order"],
    [green, { type: "resign" }, 403, "forbidden"],
    [visitor, { type: "resign" }, 401, "unauthorized"],
    [new Caller(blue.url, "guess"), { type: "resign" }, 401, "unauthorized"],
  ])
    await expect(caller.move(id, move), JSON.stringify(move)).rejects.toMatchObject(refusal(status, code));
  await expect(blue.fire("nothing%00", "A1")).rejects.toMatchObject(refusal(404, "not-found"));
  expect(await blue.log(id)).toBe(log);
});

test.each([
  [{ rules: "chess" }, "usage"],
  [{ rules: { rows: 2, columns: 2, fleet: [5] } }, "bad-rules"],
  [{ rules: { rows: 3, columns: 3, fleet: [3, 3, 3], gap: "all" } }, "cannot-fit"],
  [{ rules: { name: "x".repeat(61) } }, "bad-rules"],
  [{ clock: { seconds: 0, increment: 0 } }, "schema"],
  [{ clock: { days: 1, seconds: 60 } }, "schema"],
  [{ opponent: "sh -c true" }, "usage"],
  [{ opponent: "hunt", rated: true }, "usage"],
  [{ to: "Nobody" }, "not-found"],
  [{ to: "blue" }, "usage"],
])("the challenge %j is refused", async (challenge, code) => {
  const blue = await (await startClub()).member("Blue");
  await expect(blue.post("games", challenge)).rejects.toMatchObject({ code });
});

test("a move with a key is made once, even when sent many times at once, after a restart or after the end", async () => {
  const { blue, red, game, stop, database } = await clubOfThree();
  const id = await game(blue, red, { rules: { ...TINY, turns: "again" } });
  await Promise.all(["A1", "A1", "A1"].map((square) => blue.fire(id, square, "one")));
  await stop();
  const again = await startClub({ database });
  await blue.at(again).fire(id, "A1", "one");
  await expect(red.at(again).fire(id, "A1", "one")).rejects.toMatchObject({ code: "wrong-player" });
  for (const _ of [1, 2]) await blue.at(again).fire(id, "A2", "two");
  expect((await again.visitor.events(id)).filter(({ type }) => type === "shot.fired")).toHaveLength(2);
});

test("a built-in opponent has its name from the menu, in the game's description and in its log", async () => {
  const blue = await (await startClub()).member("Blue");
  const { id, p2 } = await blue.post("games", { rules: TINY, opponent: "level-5" });
  const seat = { name: "Level 5", agent: "level-5" };
  expect([p2, fold(await blue.events(id)).players.p2]).toEqual([seat, seat]);
});

test.each(["hunt", "expert", "level-5"])(
  "%s answers within the move, and no seed is ever sent",
  async (opponent) => {
    const blue = await (await startClub()).member("Blue");
    const { id, ...info } = await blue.post("games", { rules: { ...TINY, shots: 2 }, opponent, first: "p2" });
    expect(info).toMatchObject({ status: "playing", rated: false, p2: { agent: opponent } });
    await blue.move(id, { type: "place", ships: "random" });
    const squares = ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"];
    for (let state = fold(await blue.events(id)); !state.winner; state = fold(await blue.events(id))) {
      expect([state.sides.p2.ocean, dueOf(state)]).toEqual([null, { type: "shot.fired", player: "p1" }]);
      await blue.move(id, { type: "hint" });
      await blue.fire(id, squares.shift());
    }
    expect(await blue.log(id)).not.toContain("seed");
    expect(describeLog(await blue.log(id))).toMatch(/^valid/);
  },
);

test("the lobby lists my games with those that wait for me first, challenges to anyone, games to watch and the ladder", async () => {
  const time = testTime();
  const { blue, red, green, member, game } = await clubOfThree(time);
  const bot = await member("Bot", { bot: true });
  const won = await game(bot, blue);
  await blue.move(won, { type: "resign" });
  const myTurn = await game(blue, red);
  time.pass(1);
  const theirTurn = await game(red, blue, { listed: false });
  const toAnyone = await red.post("games", {});
  const toGreen = await red.post("games", { to: "GREEN" });
  await red.post("games", { listed: false });

  const ids = ({ ladder, ...lists }) => Object.values(lists).map((games) => games.map(({ id }) => id));
  const lobby = await blue.get("lobby");
  expect(isClubLobby(lobby)).toBe(true);
  expect(ids(lobby)).toEqual([[myTurn, theirTurn], [won], [toAnyone.id], []]);
  expect(ids(await green.get("lobby"))).toEqual([[toGreen.id], [], [toAnyone.id], [myTurn]]);
  expect(lobby.ladder).toMatchObject([
    { name: "Bot", agent: "bot", rating: 1662, deviation: 290, games: 1, wins: 1 },
    { name: "Blue", agent: "human", rating: 1338, wins: 0 },
  ]);
  const [{ changedAt }] = lobby.finished;
  expect([
    await blue.get(`games?before=${changedAt + 1}`),
    await blue.get(`games?before=${changedAt}`),
  ]).toEqual([lobby.finished, []]);
  await expect(blue.post(`games/${toGreen.id}/join`)).rejects.toMatchObject({ code: "forbidden" });
  expect(await green.post(`games/${toGreen.id}/call-off`)).toMatchObject({ status: "called-off" });
});

test("a game can be called off until both have fired, and its fleets stay hidden", async () => {
  const { blue, red, green, visitor, game } = await clubOfThree();
  const [early, late] = [await game(blue, red), await game(blue, red)];
  for (const id of [early, late]) await blue.fire(id, "A1");
  await red.fire(late, "A1");
  await expect(green.post(`games/${early}/call-off`)).rejects.toMatchObject({ code: "forbidden" });
  await expect(red.post(`games/${late}/call-off`)).rejects.toMatchObject({ code: "out-of-order" });
  await red.post(`games/${early}/call-off`);
  await expect(red.fire(early, "A1")).rejects.toMatchObject({ code: "game-over" });
  expect(await visitor.log(early)).not.toContain("ships");
  expect((await visitor.get("lobby")).ladder).toEqual([]);
});

test("both ask for a rematch and get one game, which the other player starts", async () => {
  const { blue, red, green, game } = await clubOfThree();
  const id = await game(blue, red, { clock: { days: 2 } });
  await expect(red.post(`games/${id}/rematch`)).rejects.toMatchObject({ code: "out-of-order" });
  await red.move(id, { type: "resign" });
  await expect(green.post(`games/${id}/rematch`)).rejects.toMatchObject({ code: "forbidden" });
  const declined = await red.post(`games/${id}/rematch`);
  await blue.post(`games/${declined.id}/call-off`);
  const [one, other] = await Promise.all([blue, red].map((player) => player.post(`games/${id}/rematch`)));
  expect([other.id, (await blue.get(`games/${id}`)).rematch]).toEqual([one.id, one.id]);
  const next = await red.get(`games/${one.id}`);
  expect(next).toMatchObject({ status: "playing", first: next.you, clock: { days: 2 }, rules: TINY });
});

test("a device code brings the same player to another device, once and within ten minutes", async () => {
  const time = testTime();
  const { blue, visitor, url } = await clubOfThree(time);
  const code = await blue.post("devices");
  await expect(new Caller(url, code.code).get("me")).rejects.toMatchObject({ status: 401 });
  const { token } = await visitor.post("tokens", code);
  const me = await new Caller(url, token).get("me");
  expect([isMe(me), me]).toEqual([true, await blue.get("me")]);
  await expect(visitor.post("tokens", code)).rejects.toMatchObject({ status: 401 });
  await expect(visitor.post("tokens", { code: token })).rejects.toMatchObject({ status: 401 });
  const late = await blue.post("devices");
  time.pass(600_000);
  await expect(visitor.post("tokens", late)).rejects.toMatchObject({ status: 401 });
});
