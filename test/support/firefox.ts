/** Debian's Firefox, driven over WebDriver BiDi. Playwright drives only a build of its own. */
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { programNamed } from "../../scripts/chromium.ts";
import { until } from "./waiting.ts";

const path = process.env.FIREFOX ?? programNamed("firefox-esr", "firefox");

/** In CI a missing browser is a failure. */
export const hasFirefox = !!(path || process.env.CI);

export async function openFirefox(profile) {
  writeFileSync(`${profile}/user.js`, 'user_pref("network.dns.disabled", true);');
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const child = spawn(path, flags, { env: { ...process.env, HOME: profile } });
  const closed = once(child, "close");
  onTestFinished(() => child.kill() && closed);
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  const [address] = await until(() => /ws:\/\/\S+/.exec(said));
  const socket = new WebSocket(`${address}/session`).on("error", () => {});
  await once(socket, "open");

  const errors = [];
  socket.on("message", (text) => {
    const { params } = JSON.parse(text);
    if (params?.type === "javascript") errors.push(params.text);
  });
  let latest = 0;
  async function send(method, params) {
    const id = ++latest;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [text] of on(socket, "message")) {
      const reply = JSON.parse(text);
      if (reply.id === id) return reply.error ? Promise.reject(new Error(reply.message)) : reply.result;
    }
  }
  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  const { context } = await send("browsingContext.create", { type: "tab" });
  const evaluate = async (expression) =>
    (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result;
  const find = (selector) =>
    until(async () => {
      const node = await evaluate(`document.querySelector(${JSON.stringify(selector)})`);
      return node?.sharedId && node;
    });
  return {
    errors,
    find,
    read: async (expression) => (await evaluate(expression)).value,
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    async click(selector) {
      const origin = { type: "element", element: { sharedId: (await find(selector)).sharedId } };
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x: 0, y: 0, origin }, ...press];
      await send("input.performActions", { context, actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}
