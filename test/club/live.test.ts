import { once } from "node:events";
import { expect, test } from "vitest";
import { isGameUpdate } from "../../schemas/generated/validators.js";
import { fold } from "../../src/game/fold.ts";
import { viewOf } from "../../src/game/view.ts";
import { Caller, SHIPS, startClub, TINY } from "../support/club.ts";
import { eventually } from "../support/waiting.ts";

test("players and a spectator are each sent their view, in order, from before the game starts", async () => {
  const { member, visitor } = await startClub();
  const [blue, red] = [await member("Blue"), await member("Red")];
  const { id } = await blue.post("games", { rules: TINY });
  const sockets = await Promise.all(
    [blue, red, visitor].map((caller) => caller.live({ say: "follow", game: id })),
  );
  await red.post(`games/${id}/join`);
  for (const player of [blue, red]) await player.move(id, { type: "place", ships: SHIPS });
  for (const [player, square] of [
    [blue, "A1"],
    [red, "B2"],
    [blue, "A2"],
  ])
    await player.fire(id, square);
  const whole = await visitor.events(id);
  const { id: rematch } = await red.post(`games/${id}/rematch`);
  await eventually(() =>
    expect(sockets.map(({ messages }) => messages.at(-1).info?.rematch)).toEqual([rematch, rematch, rematch]),
  );
  expect(sockets.map(({ events }) => events())).toEqual(
    ["p1", "p2", "onlooker"].map((viewer) => viewOf(whole, viewer)),
  );
  expect(sockets.map(({ messages }) => messages.at(-1).info.you)).toEqual(["p1", "p2", undefined]);
  expect(fold(sockets[2].events()).winner).toBe("p1");
  expect(sockets[0].messages.filter((message) => !isGameUpdate(message))).toEqual([]);
});

test("a socket catches up from any seq, without a gap or a repeat, while moves are being made", async () => {
  const { member, game } = await startClub();
  const [blue, red] = [await member("Blue"), await member("Red")];
  const id = await game(blue, red);
  await blue.fire(id, "C1");
  const seqs = [0, 1, 2, 3, 4, 5, 6, 7];
  const opening = Promise.all(seqs.map((from) => red.live({ say: "follow", game: id, from })));
  for (const [player, square] of [
    [red, "C1"],
    [blue, "C2"],
    [red, "C2"],
  ])
    await player.fire(id, square);
  const [sockets, view] = [await opening, await red.events(id)];
  await eventually(() =>
    expect(sockets.map(({ events }) => events())).toEqual(seqs.map((from) => view.slice(from))),
  );
});

test("a follower of the lobby is told of a challenge, and of a move in its own game", async () => {
  const { member, game } = await startClub();
  const [blue, red] = [await member("Blue"), await member("Red")];
  const id = await game(blue, red);
  const { messages } = await red.live({ say: "follow-lobby" });
  await eventually(() => expect(messages).toEqual([{ say: "lobby" }]));
  await blue.post("games", {});
  await eventually(() => expect(messages).toHaveLength(2));
  await blue.fire(id, "A1");
  await eventually(() => expect(messages).toHaveLength(3));
});

test("during a game, a socket hears of the lobby only what concerns its player, and the rest on leaving", async () => {
  const { member, game, visitor } = await startClub();
  const [blue, red] = [await member("Blue"), await member("Red")];
  const id = await game(blue, red);
  const idle = await visitor.live({ say: "follow-lobby" });
  const playing = await red.live({ say: "follow", game: id }, { say: "follow-lobby" });
  const told = () =>
    [idle, playing].map(({ messages }) => messages.filter(({ say }) => say === "lobby").length);
  await eventually(() => expect(told()).toEqual([1, 1]));
  await blue.post("games", { to: "Red" });
  await eventually(() => expect(told()).toEqual([2, 2]));
  await blue.fire(id, "A1");
  await blue.post("games", {});
  await eventually(() => expect(told()[0]).toBe(3));
  playing.send({ say: "ping" });
  await eventually(() => expect(playing.messages.at(-1)).toEqual({ say: "ping" }));
  expect(told()).toEqual([3, 2]);
  playing.send({ say: "unfollow", game: id });
  await eventually(() => expect(told()).toEqual([3, 3]));
});

test("a refusal about one game leaves the socket open, and any other closes it", async () => {
  const { member, url } = await startClub();
  const blue = await member("Blue");
  const { id } = await blue.post("games", {});
  const { messages, send, socket } = await blue.live(
    { say: "follow", game: "none" },
    { say: "follow", game: id, from: 9 },
  );
  await eventually(() => expect(messages.map(({ code }) => code).sort()).toEqual(["bad-seq", "not-found"]));
  send({ say: "ping" });
  socket.send("{");
  await once(socket, "close");
  expect(messages.slice(2)).toMatchObject([{ say: "ping" }, { say: "refused", code: "json" }]);
  const stranger = await new Caller(url, "guess").live({ say: "follow", game: id });
  await eventually(() => expect(stranger.socket.readyState).toBe(socket.CLOSED));
  expect(stranger.messages).toMatchObject([{ code: "unauthorized" }]);
});

test("a move on the socket is answered after its events, and only for the player who is due", async () => {
  const { member, game, visitor } = await startClub();
  const [blue, red] = [await member("Blue"), await member("Red")];
  const id = await game(blue, red);
  const fire = (square) => ({ say: "move", game: id, move: { type: "fire", square, key: square } });
  const onlooker = await visitor.live(fire("A1"));
  const { messages, send } = await blue.live({ say: "follow", game: id });
  await eventually(() => expect([messages.length, onlooker.messages[0]?.code]).toEqual([1, "unauthorized"]));
  for (const square of ["A1", "A1", "A2", 7]) send(fire(square));
  const stored = { say: "stored", game: id, next: 7 };
  const refusals = ["wrong-player", "schema"].map((code) => ({ say: "refused", game: id, code }));
  await eventually(() =>
    expect(messages.slice(1)).toMatchObject([{ say: "update" }, stored, stored, ...refusals]),
  );
});
