import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { ClubApi } from "../../src/app/club/api.ts";
import { formatClubLink, parseClubLink } from "../../src/app/club/links.ts";
import { toStep } from "../../src/app/club/lobby.ts";
import { timeInWords } from "../../src/app/words/clock-face.ts";
import { DAY_MS } from "../../src/game/clocks.ts";
import { Refusal } from "../../src/game/refusal.ts";
import { startClub, TINY, testTime } from "../support/club.ts";
import { listed, memorySettings, openApp } from "../support/club-client.ts";
import { eventually } from "../support/waiting.ts";

const ID = "0123456789abcdef";
const realFetch = fetch;
const open = (id) => toStep("open", { id });
const said = ({ messages }) => messages.map(({ text }) => text).join(" ");
const shotsIn = (events) => events.filter(({ type }) => type === "shot.fired").map(({ square }) => square);

async function twoPlayers(challenge = {}, options = {}) {
  const club = await startClub(options);
  const [ann, bob] = [await club.member("Ann"), await club.member("Bob")];
  return { club, ann, bob, id: await club.game(ann, bob, challenge) };
}

test.each([
  ["http://a.test:7449", { url: "http://a.test:7449/" }],
  [" https://a.test/club/#invite=x ", { url: "https://a.test/club/", invite: "x" }],
  [`https://a.test/games/battle/games/${ID}`, { url: "https://a.test/games/battle/", game: ID }],
  ["https://a.test/games/battle", { url: "https://a.test/games/battle/" }],
  [`https://a.test/#replay=club-${ID}&at=4`, { url: "https://a.test/", game: ID }],
  ["https://a.test/#device=d", { url: "https://a.test/", device: "d" }],
])("reads the link %s", (text, link) => {
  expect(parseClubLink(text)).toEqual(link);
  expect(parseClubLink(formatClubLink(link))).toEqual(link);
});

test("a clock shows zero only when the time is up", () => {
  const shown = [0, 1, 59_001, 3_600_000, 3 * DAY_MS - 1000].map(timeInWords);
  expect(shown).toEqual(["0:00", "0:01", "1:00", "1 h 0 min", "2 d 23 h"]);
});

test("a newcomer gives a name and the invitation, and a one-time link brings that player elsewhere", async () => {
  const club = await startClub({ url: "https://club.test/" });
  await club.member("Bob");
  const app = openApp(club);
  await app.submit({ name: "Ann", invite: "wrong" });
  await app.sees(({ notice }) => expect(notice).toMatch(/invitation is wrong/));
  await app.submit({ name: "bob", invite: club.invite });
  await app.sees(({ notice }) => expect(notice).toMatch(/name/));
  await app.submit({ name: "Ann" });
  await app.choose("Another device");
  const { share } = await app.sees(({ share }) => !!share);
  const useLink = toStep("useDevice", { id: parseClubLink(share.link).device });

  const signedIn = openApp(await club.member("Cy"), useLink);
  await signedIn.sees(({ title }) => title === "Change the player?");
  await openApp(club, useLink).sees(({ title }) => title === "Ann at the club");
  await signedIn.choose("Use the link");
  await signedIn.sees(({ title, notice }) => title === "Cy at the club" && !!notice);
});

test("a newcomer is told that the name is missing only after leaving it out", async () => {
  const app = openApp(await startClub());
  const { form, notice } = await app.sees(({ form }) => !!form);
  expect([form.problem, notice]).toEqual([undefined, undefined]);
  await app.submit({ name: " " });
  await app.sees(({ form, notice }) => !!form && notice === "Type a name to play under.");
});

test("the lobby follows the club, with the games that wait for the player first", async () => {
  const { club, ann, bob, id } = await twoPlayers({ first: "p2" });
  const bot = await club.member("Deep", { bot: true });
  const app = openApp(ann);
  await app.sees((view) =>
    expect(listed(view, "Your games")).toEqual([expect.stringMatching(/^Bob; their turn/)]),
  );
  await bot.post("games", { rules: "hasbro", to: "Ann", clock: { days: 2 } });
  await bob.post("games", { rules: "classic", clock: { seconds: 180, increment: 2 } });
  const other = await club.game(bob, bot);
  await app.sees((view) => {
    expect(listed(view, "Your games")[0]).toBe(
      "Deep (bot); challenges you; hasbro 10x10; 2 days a move; rated",
    );
    expect(listed(view, "Open challenges")).toEqual(["Bob; classic 10x10; 3 min + 2 s; rated"]);
    expect(listed(view, "Games to watch")).toHaveLength(1);
  });
  await bob.move(other, { type: "resign" });
  await bob.fire(id, "C3");
  await app.sees((view) =>
    expect(listed(view, "Ladder (? means too few games to be sure)")[0]).toMatch(
      /^1\. Deep \(bot\); \d+\?; won 1 of 1/,
    ),
  );
  await eventually(() => expect(app.calls).toEqual(["Deep (bot) challenges you.", "Your turn against Bob."]));
});

test("coming back to the lobby does not load it again", async () => {
  const lobby = vi.spyOn(ClubApi.prototype, "lobby");
  onTestFinished(() => lobby.mockRestore());
  const app = openApp(await (await startClub()).member("Ann"));
  await app.choose("New game");
  await app.sees(({ form }) => !!form);
  // Once for the first screen, and once when the socket starts to follow it.
  await eventually(() => expect(lobby).toHaveBeenCalledTimes(2));
  app.go({ type: "home" });
  await app.sees(({ title }) => title === "Ann at the club");
  expect(lobby).toHaveBeenCalledTimes(2);
});

test("a challenge by link is accepted by a newcomer, and can be called off", async () => {
  const club = await startClub();
  const ann = await club.member("Ann");
  const host = openApp(ann);
  await host.choose("New game");
  await host.submit({ against: "player", to: "Nobody" });
  await host.sees(({ notice }) => expect(notice).toMatch(/no player named "Nobody"/));
  await host.submit({ against: "link", rules: "russian", clock: "minutes", minutes: "3", increment: "0" });
  const { game } = parseClubLink((await host.sees(({ share }) => !!share)).share.link);
  expect(await ann.get(`games/${game}`)).toMatchObject({
    listed: false,
    clock: { seconds: 180, increment: 0 },
  });

  const friend = openApp(club, open(game));
  await friend.submit({ name: "Bob" });
  await host.sees(({ title, ending }) => title === "You v Bob" && ending === "callOff");
  host.send({ type: "callOff" });
  for (const app of [host, friend]) await app.sees(({ notice }) => notice === "The game was called off.");
});

test("a rated game has no hints, ends with both fleets, and leads to a rematch", async () => {
  const { club, ann, bob, id } = await twoPlayers();
  const [first, second, spectator] = [ann, bob, club].map((who) => openApp(who, open(id)));
  await first.sees(({ phase, offers }) => phase === "aiming" && !offers.hint);
  first.send({ type: "aim.hint" });
  await first.sees((view) => expect(said(view)).toBe("There are no hints in a rated game."));
  await first.fire("A1");
  const live = await spectator.sees(({ boards }) => boards[1].tiles[0] === "x..");
  expect(live.boards.flatMap(({ ships }) => ships)).toEqual([]);
  await second.fire("C3");
  await first.fire("A2");

  const { maps, result, news } = await second.sees(({ phase }) => phase === "ended");
  expect([maps[1].tiles[0], result.audit]).toEqual(["**.", undefined]);
  expect(second.kept).toEqual([await bob.events(id)]);
  expect(news.filter(({ kind }) => kind === "yourTurn")).toHaveLength(1);
  expect(second.calls.at(-1)).toBe("Your turn against Ann.");
  await spectator.sees(({ boards }) => boards[0].tiles[0] === "**.");
  second.send({ type: "rematch" });
  await first.sees((view) => said(view) === "Bob offers a rematch.");
  first.send({ type: "rematch" });
  await second.sees(({ phase, series }) => phase === "aiming" && series === "Series: You 0, Ann 1");
});

test("a spectator of a game against a built-in opponent stays an onlooker", async () => {
  const club = await startClub();
  const ann = await club.member("Ann");
  const { id } = await ann.post("games", { rules: TINY, opponent: "hunt" });
  await ann.post(`games/${id}/moves`, { type: "place", ships: "random" });
  const spectator = openApp(club, open(id));
  const { timeline } = await spectator.sees(({ boards }) => !!boards);
  await ann.post(`games/${id}/moves`, { type: "fire", square: "C3" });
  const { viewer } = await spectator.sees((view) => view.timeline.length > timeline.length);
  expect(viewer).toBe("onlooker");
});

test("a salvo and a hint against a built-in opponent are logged", async () => {
  const ann = await (await startClub()).member("Ann");
  const rules = { rows: 5, columns: 5, fleet: [3, 3], turns: "salvo" };
  const { id } = await ann.post("games", { rules, opponent: "hunt" });
  const app = openApp(ann, open(id));
  await app.sees(({ phase }) => phase === "aiming");
  app.send({ type: "aim.hint" });
  await app.sees(({ odds }) => !!odds);
  await app.fire("A1", "B2");
  await app.sees(({ phase, moves }) => phase === "aiming" && moves.length === 4);
  const own = (await ann.events(id)).filter(({ player }) => player === "p1");
  expect([shotsIn(own), own.some(({ type }) => type === "hint.taken")]).toEqual([["A1", "B2"], true]);
});

test("a move waits while the club is down, also across a reload, and is made once", async () => {
  const { club, ann, id } = await twoPlayers();
  const before = openApp(ann, open(id));
  await before.sees(({ phase }) => phase === "aiming");
  await club.stop();
  await before.fire("C3");
  const waiting = await before.sees((view) => /move is waiting/.test(said(view)));
  expect([waiting.unanswered, waiting.moves, waiting.status]).toEqual([["C3"], [], "Sending C3…"]);
  await before.close();

  const after = openApp(ann, open(id), before.account);
  await after.sees(({ notice }) => /Reconnecting/.test(notice));
  await startClub({ database: club.database, port: club.port });
  await after.sees(({ moves, unanswered }) => moves.length === 1 && unanswered.length === 0);
  expect(shotsIn(await ann.events(id))).toEqual(["C3"]);
  expect(after.account.load().moves).toBe("{}");
});

test("a move that waits is sent from the lobby, once the club is back", async () => {
  const { club, ann, id } = await twoPlayers({ rules: { ...TINY, turns: "salvo", shots: 2 } });
  const app = openApp(ann, open(id));
  await app.sees(({ phase }) => phase === "aiming");
  await club.stop();
  await app.fire("C2", "C3");
  await app.sees((view) => /move is waiting/.test(said(view)));
  app.go({ type: "home" });
  await app.sees(({ lists }) => !!lists);

  await startClub({ database: club.database, port: club.port });
  await eventually(() => expect(app.account.load().moves).toBe("{}"));
  expect(shotsIn(await ann.events(id))).toEqual(["C2", "C3"]);
});

test("a move that a busy club did not take is tried again after its game is left", async () => {
  const { ann, id } = await twoPlayers();
  const move = vi.spyOn(ClubApi.prototype, "move").mockRejectedValue(new Refusal("unavailable", "busy"));
  onTestFinished(() => move.mockRestore());
  const app = openApp(ann, open(id));
  await app.fire("C3");
  await app.sees((view) => /move is waiting/.test(said(view)));
  app.go({ type: "home" });
  await app.sees(({ lists }) => !!lists);
  move.mockRestore();
  await eventually(async () => expect(shotsIn(await ann.events(id))).toEqual(["C3"]));
});

test("the lobby drops a waiting move whose turn has passed", async () => {
  const { ann, bob, id } = await twoPlayers();
  const stale = [{ move: { type: "fire", square: "B2", key: "k" }, since: (await ann.events(id)).length }];
  await ann.fire(id, "C3");
  await bob.fire(id, "C3");
  const account = memorySettings({ token: ann.token, moves: JSON.stringify({ [id]: stale }) });
  openApp(ann, { type: "home" }, account);
  await eventually(() => expect(account.load().moves).toBe("{}"));
  expect(shotsIn(await ann.events(id))).toEqual(["C3", "C3"]);
});

test("a move whose reply is lost is sent again with its key", async () => {
  const { ann, id } = await twoPlayers({ rules: { ...TINY, turns: "salvo", shots: 2 } });
  const sent = [];
  const move = vi.spyOn(ClubApi.prototype, "move");
  const fetched = vi.spyOn(globalThis, "fetch").mockImplementation(async (url, init) => {
    if (!String(url).endsWith("/moves")) return realFetch(url, init);
    // The first try gets no reply, and reaches the club only together with the second.
    if (sent.push(init) === 1) throw new Error("timed out");
    if (sent.length === 2) await realFetch(url, sent[0]);
    return realFetch(url, init);
  });
  onTestFinished(() => void [move, fetched].map((spy) => spy.mockRestore()));
  const app = openApp(ann, open(id));
  await app.fire("C2", "C3");
  await app.sees(({ moves }) => moves.length === 2);
  await Promise.all(move.mock.results.slice(1).map(({ value }) => value));
  expect([sent.length, sent[1].body]).toEqual([3, sent[0].body]);
  expect(shotsIn(await ann.events(id))).toEqual(["C2", "C3"]);
});

test("a waiting move is dropped if the player has moved on another device", async () => {
  const { ann, bob, id } = await twoPlayers();
  const stale = [{ move: { type: "fire", square: "B2", key: "k" }, since: (await ann.events(id)).length }];
  await ann.fire(id, "C3");
  await bob.fire(id, "C3");
  const app = openApp(
    ann,
    open(id),
    memorySettings({ token: ann.token, moves: JSON.stringify({ [id]: stale }) }),
  );
  await app.sees(({ phase }) => phase === "aiming");
  await ann.fire(id, "C2");
  await app.sees(({ phase, moves }) => phase === "waiting" && moves.length === 3);
  expect(shotsIn(await ann.events(id))).toEqual(["C3", "C3", "C2"]);
});

test("clocks tick until one runs out, and the replay shows them", async () => {
  const time = testTime();
  const { ann, id } = await twoPlayers({ clock: { seconds: 60, increment: 0 } }, time);
  time.pass(45_000);
  const app = openApp(ann, open(id));
  const { maps } = await app.sees(({ maps }) => /^0:1[0-4]$/.test(maps[0].clock.text));
  expect(maps.map(({ clock }) => clock)).toMatchObject([
    { isRunning: true, isLow: true },
    { text: "1:00", isRunning: false },
  ]);
  time.pass(15_000);
  const { file } = await app.sees(({ result }) => result?.how === "You run out of time. Bob wins.");
  app.go({ type: "replay", file });
  await app.sees(({ boards }) => expect(boards.map(({ clock }) => clock.text)).toEqual(["0:00", "1:00"]));
});

test("a solo game shows the shooter's clock by the waters that are shot at", async () => {
  const { club, id } = await twoPlayers({ rules: { ...TINY, turns: "solo" }, clock: { days: 2 } });
  const { boards } = await openApp(club, open(id)).sees(({ boards }) => !!boards);
  expect(boards).toMatchObject([{ owner: "p2", clock: { isRunning: true } }]);
});

test("a game without a clock is claimed after the stated absence", async () => {
  const time = testTime();
  const { ann, bob, id } = await twoPlayers({}, time);
  await ann.fire(id, "C3");
  await bob.fire(id, "C3");
  const early = openApp(bob, open(id));
  await early.sees(({ phase, ending }) => phase === "waiting" && ending === undefined);
  time.pass(7 * DAY_MS);
  const app = openApp(bob, open(id));
  await app.sees(({ ending }) => ending === "claim");
  app.send({ type: "claim" });
  await app.sees(({ result }) => result?.how === "Ann stays away. You claim the win.");
});

async function fakeClub(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

test("a club's replies are checked, and its redirect takes no token anywhere", async () => {
  const { ann, id } = await twoPlayers();
  const game = await ann.get(`games/${id}`);
  const elsewhere = vi.fn((_, response) => response.end());
  const location = (await fakeClub(elsewhere)).url;
  const replies = {
    shape: [200, { ...game, p1: { name: 7 } }],
    path: [200, { ...game, id: "../../x" }],
    words: [400, { code: "usage", message: "\x1b[2Jno" }],
    moved: [307, {}],
  };
  const { url } = await fakeClub((request, response) => {
    const [status, body] = replies[request.url.split("/").at(-1)];
    response.writeHead(status, { location }).end(JSON.stringify(body));
  });
  const api = new ClubApi(url, memorySettings({ token: "secret" }));
  await expect(api.game("shape")).rejects.toThrow(/cannot be used/);
  await expect(api.game("path")).rejects.toThrow(/id is malformed/);
  await expect(api.game("words")).rejects.toThrow("\ufffd[2Jno");
  await expect(api.game("moved")).rejects.toThrow(/does not answer/);
  expect(elsewhere).not.toHaveBeenCalled();
});

test("an event that the rules refuse closes the game with a message", async () => {
  const { ann, id } = await twoPlayers();
  const { server, url } = await fakeClub(async (request, response) =>
    response.end(await ann.request(request.url.replace("/api/", "")).catch(() => "")),
  );
  const events = [{ seq: (await ann.events(id)).length, type: "shot.fired", player: "p2", square: "A1" }];
  new WebSocketServer({ server }).on("connection", (socket) =>
    socket.on("message", () => socket.send(JSON.stringify({ say: "update", game: id, events, waited: 0 }))),
  );
  await openApp({ url, token: ann.token }, open(id)).sees(({ title, notice }) =>
    expect([title, notice]).toEqual(["Ann at the club", expect.stringMatching(/^The club sent something/)]),
  );
});

test("a copy of the log that cannot be saved does not cost the end screen", async () => {
  const { ann, bob, id } = await twoPlayers();
  const app = openApp(ann, open(id));
  app.client.device.keep = () => Promise.reject(new Refusal("unwritable", "the disk is full"));
  await app.fire("A1");
  await bob.move(id, { type: "resign" });
  const view = await app.sees(({ phase }) => phase === "ended");
  expect(said(view)).toContain("no copy is saved here. The disk is full");
});

test.each([
  [{}, { name: "Ann", claimedBy: "Ann" }],
  [{ name: "Blue" }, { name: "Blue" }],
])("signing up leaves a person with the settings %j the earlier games", async (before, after) => {
  const app = openApp(await startClub());
  app.settings.save(before);
  await app.submit({ name: "Ann" });
  await app.sees(({ title }) => title === "Ann at the club");
  expect(app.settings.load()).toEqual(after);
});
