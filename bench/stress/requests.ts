/** Damaged requests for the page and its socket, sent to a host and a `battle web` that this trial starts on loopback. */
import { equal, match, ok } from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { Listener } from "../../src/net/listener.ts";
import { listen } from "../../src/net/page-server.ts";
import { localServer } from "../../src/platform/node/web-page.ts";
import { mutateText } from "./mutate.ts";
import { given, type Trial } from "./trial.ts";

const LOOPBACK = "127.0.0.1";
const PAGE = "the page";
/** Only ever the text of a header. */
const OTHER_SITE = "other-site.example.org";
const UPGRADE = [
  "Connection: Upgrade",
  "Upgrade: websocket",
  "Sec-WebSocket-Version: 13",
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`,
];

const host = new Listener("word", { page: () => PAGE });
const web = localServer(PAGE);
let ports: number[] | undefined;

async function responseTo(request: string, port: number): Promise<string> {
  const socket = connect(port, LOOPBACK).setEncoding("latin1");
  let response = "";
  socket.on("data", (text) => (response += text)).end(request);
  // A server may cut a connection that it cannot make sense of.
  await once(socket, "close").catch(() => {});
  return response;
}

const requestOf = (lines: readonly string[]): string => `${lines.join("\r\n")}\r\n\r\n`;

export const requests: Trial = {
  count: 10_000,
  async run(random: RandomSource, number: number): Promise<string> {
    ports ??= [await host.open(LOOPBACK, 0, ""), await listen(web, LOOPBACK, 0, "")];
    const server = pick(["host", "host", "web"], random);
    const port = ports[server === "host" ? 0 : 1];
    const own = `${LOOPBACK}:${port}`;
    const [name, origin] = [pick([own, own, OTHER_SITE], random), pick([own, OTHER_SITE], random)];
    const lines = [
      `${pick(["GET", "GET", "GET", "HEAD", "POST"], random)} ${pick(["/", "/", "/?key=0&seat=0", "/game/", "/a.js"], random)} HTTP/1.1`,
      `Host: ${name}`,
      `Origin: http://${origin}`,
      ...pick([UPGRADE, UPGRADE, ["Accept-Encoding: gzip"], []], random),
    ];
    const at = random.below(lines.length + 1);
    const sent = lines.map((line, index) => (index === at ? mutateText(line, random) : line));
    const response = await responseTo(given(requestOf(sent)), port);

    const status = /^HTTP\/1\.1 (\d+)/.exec(response)?.[1] ?? "closed";
    match(status, /^(101|200|4\d\d|closed)$/);
    const isKept = (index: number): boolean => at !== index && sent.every((line) => !/[\r\n]/.test(line));
    if (origin === OTHER_SITE && isKept(2)) ok(status !== "101", "another site's page opens no socket");
    if (server === "web" && name === OTHER_SITE && isKept(1)) ok(status !== "200", "nor reads the page");
    if (number % 20 === 0) {
      const after = await responseTo(requestOf(["GET / HTTP/1.1", `Host: ${own}`]), port);
      equal(after.split("\r\n\r\n")[1], PAGE, "it still serves the page");
    }
    return `${server} ${status}`;
  },
  close(): void {
    host.close();
    web.close();
  },
};
