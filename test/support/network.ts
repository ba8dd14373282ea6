import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { KNOWN_RULES } from "../../src/net/wire.ts";
import { until } from "./waiting.ts";

export const CODE = "open-sesame";
export const SMALL = "--size 4 --fleet 3,2";

/** Starts a host on a free port of loopback. */
export async function hosting({ start }, flags = `${SMALL} --agent hunt`) {
  const host = start(`host --port 0 --code ${CODE} --save host.jsonl ${flags}`);
  const [line, port] = await host.until(/(?<=battle )join 127\.0\.0\.1:(\d+) --code \S+/);
  return { host, port: Number(port), joinLine: line };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A scripted guest. */
export async function caller(port, hello) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`).on("error", () => {});
  const heard = [];
  const say = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  if (hello)
    say({
      say: "hello",
      protocol: 1,
      code: CODE,
      name: "Red",
      token: "f".repeat(32),
      have: 0,
      knows: KNOWN_RULES,
      ...hello,
    });
  const refusal = async () => (await until(() => heard.find((message) => message.say === "refused"))).reason;
  return { socket, heard, say, closed, refusal };
}

/** A relay to the host that records what the host sends. `intercept` may return true to cut the line in place of a chunk. */
export async function relay(port, intercept = () => false) {
  const cuts = new Set();
  const relayed = { port: 0, text: "", isDown: false, turnedAway: 0, goDown, comeUp };
  function goDown() {
    relayed.isDown = true;
    for (const cut of cuts) cut();
  }
  function comeUp() {
    relayed.isDown = false;
  }
  const server = createServer((guest) => {
    relayed.turnedAway += Number(relayed.isDown);
    if (relayed.isDown) return guest.destroy();
    const host = connect(port, "127.0.0.1");
    const cut = () => [guest, host].map((side) => side.destroy());
    cuts.add(cut);
    for (const side of [guest, host]) side.setNoDelay().on("error", cut);
    host.on("close", () => guest.end());
    guest.pipe(host);
    host.on("data", (chunk) => {
      relayed.text += chunk;
      if (intercept(String(chunk))) cut();
      else guest.write(chunk);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  relayed.port = server.address().port;
  return relayed;
}
