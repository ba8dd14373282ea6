import { once } from "node:events";
import { get } from "node:http";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { clubLimits } from "../../src/club/limits.ts";
import { needsInvitation } from "../../src/club/serve.ts";
import { startClub } from "../support/club.ts";
import { eventually } from "../support/waiting.ts";

/** `fetch` would not send another host's name. */
async function statusOf(url: string, headers = {}): Promise<number> {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  return response.resume().statusCode;
}

test("an invitation is needed beyond loopback or behind a proxy, unless the club is open", () => {
  const needs = [
    { bind: "127.0.0.1" },
    { bind: "::1" },
    { bind: "0.0.0.0" },
    { bind: "::" },
    { bind: "0.0.0.0", open: true },
  ];
  expect(needs.map(needsInvitation)).toEqual([false, false, true, true, false]);
});

test("a club with an invitation lets in only those who know it, keeps it over a restart, and logs no secret", async () => {
  const lines = [];
  const options = {
    url: "https://club.example.com/",
    log: { write: (line) => lines.push(JSON.parse(line)) },
  };
  const { visitor, invite, member, database, stop } = await startClub(options);
  for (const wrong of [undefined, "", "guess"])
    await expect(member("Blue", { invite: wrong })).rejects.toMatchObject({
      status: 403,
      code: "not-invited",
    });
  await expect(visitor.get("lobby")).rejects.toMatchObject({ status: 401 });
  const blue = await member("Blue");
  expect((await blue.get("me")).invite).toBe(invite);
  const { code } = await blue.post("devices");
  await expect(blue.get(`nothing?token=${blue.token}`)).rejects.toMatchObject({
    status: 404,
    code: "not-found",
  });
  await stop();
  expect((await startClub({ ...options, database })).invite).toBe(invite);
  expect(lines.map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(["a request was refused", "the club is closed"]),
  );
  expect([invite, blue.token, code].filter((secret) => JSON.stringify(lines).includes(secret))).toEqual([]);
});

test("another site gets neither the API nor a socket, and the club's own page gets both", async () => {
  const { url } = await startClub();
  const own = url.slice(0, -1);
  const callers = [
    {},
    { origin: own },
    { origin: "https://other.example.com" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { host: "other.example.com" },
  ];
  expect(await Promise.all(callers.map((headers) => statusOf(`${url}api/lobby`, headers)))).toEqual([
    200, 200, 403, 403, 403, 403,
  ]);
  await expect(
    once(new WebSocket(`${url}api/live`, { origin: "https://other.example.com" }), "open"),
  ).rejects.toThrow("403");
  const socket = new WebSocket(`${url}api/live`, { origin: own });
  await once(socket, "open");
  socket.close();
  for (const path of ["", "games/0123"])
    expect(await (await fetch(url + path)).text()).toContain('"isClub":true');
});

test("a name is one line of text, kept as typed, and cannot be taken twice in another spelling", async () => {
  const { member, url } = await startClub();
  for (const name of ["<img src=x onerror=alert(1)>", "Robert'); DROP TABLE players;--", "Zoë 🚢", "=1+1"])
    expect((await (await member(name)).get("me")).member.name).toBe(name);
  for (const name of [" ZOE\u0308  🚢", "Zo\u200dë 🚢"])
    await expect(member(name)).rejects.toMatchObject({ status: 409, code: "name-taken" });
  for (const name of [
    "",
    " ",
    "\u2060",
    "a\u001b[2J",
    "a\nb",
    "a\0",
    "\ud800",
    "x".repeat(61),
    7,
    "(removed)",
  ])
    await expect(member(name), JSON.stringify(name)).rejects.toMatchObject({ status: 400 });
  expect(await (await fetch(`${url}api/games/%zz`)).json()).toMatchObject({ code: "usage" });
});

test("each limit is refused with its number", async () => {
  const limits = {
    ...clubLimits(),
    requestsPerMinute: 12,
    signUpsPerHour: 2,
    openGames: 2,
    socketsPerAddress: 1,
    gamesPerSocket: 1,
  };
  const { member, visitor, url } = await startClub({ limits });
  const tooMany = (words) => ({ status: 429, code: "too-many", message: expect.stringContaining(words) });
  const [blue, red] = [await member("Blue"), await member("Red")];
  await expect(member("Green")).rejects.toMatchObject(tooMany("2 sign-ups"));
  await expect(red.post("games", { to: "x".repeat(20_000) })).rejects.toMatchObject({
    status: 413,
    code: "too-large",
  });
  await blue.get("me");

  const asked = await Promise.allSettled(
    [1, 2, 3].map(() => blue.post("games", { to: "Red", rules: { rows: 9 } })),
  );
  expect(asked.flatMap(({ reason }) => reason ?? [])).toMatchObject([tooMany("2 open games")]);
  const { id } = await red.post("games", {});
  await expect(blue.post(`games/${id}/join`)).rejects.toMatchObject(tooMany("2 open games"));

  const { messages } = await red.live({ say: "follow", game: id }, { say: "follow", game: "another" });
  await expect(visitor.live()).rejects.toThrow("429");
  await eventually(() => expect(messages.at(-1)?.message).toContain("1 games on a socket"));

  for (let count = 0; count < 8; count++) await blue.get("me");
  await expect(blue.get("me")).rejects.toMatchObject(tooMany("12 requests a minute"));
  expect([(await red.get("me")).member.name, await statusOf(`${url}healthz`)]).toEqual(["Red", 200]);
});

test("a reader that falls behind is dropped, and the game goes on", async () => {
  const { member, game, visitor } = await startClub();
  const [blue, red] = [await member("Blue"), await member("Red")];
  const id = await game(blue, red);
  const { socket, events } = await visitor.live({ say: "follow", game: id });
  await eventually(() => expect(events()).toHaveLength(4));
  // The system's own buffers would take megabytes of moves first.
  vi.spyOn(WebSocket.prototype, "bufferedAmount", "get").mockReturnValue(300_000);
  await Promise.all([once(socket, "close"), blue.fire(id, "A1")]);
  expect([events().length, (await visitor.events(id)).length]).toEqual([4, 7]);
});
