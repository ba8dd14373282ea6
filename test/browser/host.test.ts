import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { parseLog } from "../../src/index.ts";
import { audit } from "../../src/log/audit.ts";
import { mayConnect } from "../../src/net/origin.ts";
import {
  button,
  DESK,
  downloaded,
  expectAccessible,
  hasBrowser,
  PHONE,
  playOn,
  sees,
  tilesOf,
  useBrowser,
} from "../support/browser.ts";
import { everySquare, workspace } from "../support/command.ts";
import { CODE, freePort, hosting, SMALL } from "../support/network.ts";

async function fetched(port, path, options = {}) {
  const [response] = await once(request({ host: "127.0.0.1", port, path, ...options }).end(), "response");
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

/** As nginx does by default: under a path, and with the upstream's name for the host's. */
async function proxyTo(port) {
  const sockets = new Set();
  const inner = ({ url }) => url.replace("/games/battle", "");
  const server = createServer((asked, answer) =>
    request({ host: "127.0.0.1", port, path: inner(asked) }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    ).end(),
  ).on("upgrade", (asked, guest) => {
    const host = connect(port, "127.0.0.1");
    const headers = Object.entries({ ...asked.headers, host: `127.0.0.1:${port}` }).map((header) =>
      header.join(": "),
    );
    host.write([`GET ${inner(asked)} HTTP/1.1`, ...headers, "", ""].join("\r\n"));
    for (const side of [guest, host]) sockets.add(side.on("error", () => guest.destroy()));
    guest.pipe(host).pipe(guest);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => [...sockets].map((socket) => socket.destroy());
  onTestFinished(() => void cut(server.close()));
  return { url: `http://proxy.test:${server.address().port}/games/battle/`, cut };
}

test.each([
  ["a terminal", undefined, "192.168.1.5:7447", false, true],
  ["its own page", "http://192.168.1.5:7447", "192.168.1.5:7447", false, true],
  ["its own page under a local name", "http://desk.local:7447", "desk.local:7447", false, true],
  ["its own page behind a TLS proxy", "https://example.com", "127.0.0.1:7447", true, true],
  [
    "its own page under the name that it was given",
    "http://games.example.org",
    "games.example.org",
    false,
    true,
  ],
  ["another site", "https://example.com", "127.0.0.1:7447", false, false],
  ["another port", "http://127.0.0.1:8080", "127.0.0.1:7447", false, false],
  ["a site that points its name at this machine", "http://example.com:7447", "example.com:7447", true, false],
  ["a file, or a sandboxed frame", "null", "127.0.0.1:7447", true, false],
])("may %s open a socket?", (_, origin, host, hasKey, expected) => {
  expect(mayConnect({ origin, hosts: [host], hasKey }, "http://games.example.org/battle/")).toBe(expected);
});

test("a host serves its page, without the code, and nothing else; another page's socket is refused", async () => {
  const port = await freePort();
  const host = workspace().start(`host --port ${port} --code ${CODE} --url https://example.com/battle`);
  await host.until(/Waiting/);
  expect(host.stdout).toBe(`battle join wss://example.com/battle --code ${CODE}\n`);
  expect(host.stderr).toMatch(/https:\/\/example.com\/battle#code=open-sesame\n(█[█▀▄ ]+\n){15}/);
  const page = await fetched(port, "/");
  expect(page.text).toContain("hostKey");
  expect(page.text).not.toContain(CODE);
  expect(await fetched(port, "/battle")).toEqual(page);
  for (const path of ["/host.jsonl", "/../package.json", "/page.js", "/%2e%2e/", "//x"])
    expect((await fetched(port, path)).status).toBe(404);
  expect((await fetched(port, "/", { method: "POST" })).status).toBe(405);
  const [error] = await once(
    new WebSocket(`ws://127.0.0.1:${port}`, { origin: "https://example.net" }),
    "error",
  );
  expect(error.message).toContain("403");
});

describe.runIf(hasBrowser)("in a browser", () => {
  const visit = useBrowser();

  test("a phone follows the link over plain http, and plays a person at a terminal through reloads, to a rematch", async () => {
    const folder = workspace();
    const { host } = await hosting(folder, `${SMALL} --name Blue`);
    const [link] = await host.until(/http:\S+/);
    expect(host.stderr).not.toContain("█");
    const page = await visit(link.replace("127.0.0.1", "desk.test"), PHONE);
    expect(await page.evaluate("isSecureContext")).toBe(false);
    await page.getByLabel("Your name").fill("Red");
    await expectAccessible(page);
    await button(page, "Join").tap();
    await button(page, "Ready").tap();
    await sees(page, "Waiting for Blue");
    expect(folder.events("host.jsonl").find(({ player }) => player === "p2")?.ships).toBeUndefined();
    // Each prompt gets one line, so that no shot is left over for the question of a rematch.
    const squares = everySquare(4).split("\n");
    let answered = 0;
    const answer = () => {
      for (const prompt of (host.stdout.match(/Your shot:|Play again\?/g) ?? []).slice(answered)) {
        host.child.stdin.write(prompt === "Your shot:" ? `${squares[answered % 16]}\n` : "yes\n");
        answered++;
      }
    };
    host.child.stdout.on("data", answer);
    answer();
    await playOn(page, undefined, 2);
    await page.waitForSelector(".due");
    const before = await tilesOf(page);
    await page.goto("about:blank");
    await page.goto(link.replace("127.0.0.1", "desk.test"));
    await page.waitForSelector(".due");
    expect(await tilesOf(page)).toEqual(before);
    await playOn(page);
    await sees(page, "Fair play");
    const { events } = parseLog(await downloaded(page));
    expect([events.at(-1).type, audit(events)]).toEqual(["fleet.revealed", undefined]);
    expect(folder.run("verify host.jsonl").status).toBe(0);

    await sees(page, "Blue wants a rematch");
    await page.reload();
    await sees(page, "Blue wants a rematch");
    expect(host.stdout).not.toContain("has left");
    // The test's seeded randomness starts again at a reload, and must not give the first game's token again.
    await page.evaluate("crypto.getRandomValues(new Uint8Array(1))");
    await button(page, "Rematch").tap();
    await button(page, "Ready").tap();
    await page.waitForSelector(".due");
    expect(await tilesOf(page)).toEqual(Array(4).fill("...."));
  });

  test("behind a proxy with a path, a guest outlasts a wrong code, a cut line and a host that is started again", async () => {
    const folder = workspace();
    const { host, port } = await hosting(folder);
    const { url, cut } = await proxyTo(port);
    const page = await visit(`${url}#code=wrong`);
    await button(page, "Join").click();
    await sees(page, "the code is wrong");
    await page.goto(`${url}#code=${CODE}`);
    await page.getByText("the code is wrong").waitFor({ state: "detached" });
    await button(page, "Join").click();
    await button(page, "Ready").click();
    await playOn(page, undefined, 1);
    await page.waitForSelector(".due");
    cut();
    await host.until(/come back.*is connected/s);
    await playOn(page, undefined, 1);
    host.child.kill("SIGKILL");
    await sees(page, "Reconnecting");
    await page.locator('.enemy [aria-label*="unshot"]').first().click();
    await sees(page, /shot is saved|has yet to answer|not your turn/);
    const again = folder.start("resume host.jsonl");
    await playOn(page);
    await sees(page, "Fair play");
    expect(await page.locator("body").innerText()).not.toMatch(/shot is saved|has yet to answer/);
    expect(await again.exited).toBe(0);
  });

  test("battle web opens its file once, and only to this machine", async () => {
    const { start, path } = workspace();
    copyFileSync("fixtures/example-classic.jsonl", path("old.jsonl"));
    const [link, port] = await start("web old.jsonl --port 0 --no-open").until(/http:.*:(\d+)\//);
    const page = await visit(link, DESK);
    await sees(page, "fleet is sunk");
    await page.keyboard.press("Home");
    await page.reload();
    await sees(page, "The start");
    expect((await fetched(port, "/", { headers: { host: "example.com" } })).status).toBe(403);
    expect((await fetched(port, "/old.jsonl")).status).toBe(404);
  });
});
