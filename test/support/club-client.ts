/** A player's app in this process, with a club's client and no drawing. */
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { ClubClient } from "../../src/app/club/client.ts";
import { withClub } from "../../src/app/club/with-club.ts";
import { choose, itemsOf } from "../../src/app/menus/menu.ts";
import { createApp } from "../../src/app/session.ts";
import { textOf } from "../../src/app/words/line.ts";
import { Debugger } from "../../src/debugger/debugger.ts";
import { NodeSocket } from "../../src/net/node-socket.ts";
import { oddsFrom } from "../../src/odds/odds.ts";
import { eventually } from "./waiting.ts";

export function memorySettings(values = {}) {
  return { load: () => ({ ...values }), save: (changes) => void Object.assign(values, changes) };
}

/** `who` is a `Caller`, or only a club's `url`. Passing the same `account` again is a reload. */
export function openApp(who, first = { type: "home" }, account = memorySettings({ token: who.token })) {
  const [calls, kept] = [[], []];
  let screen: ReturnType<typeof JSON.parse>;
  const client = new ClubClient({
    url: who.url,
    account,
    dial: (address) => new NodeSocket(new WebSocket(address)),
    alert: (_, call) => call && calls.push(call.text),
    replayOf: (reading, options) => ({ session: new Debugger(reading, options) }),
    keep: (_, events) => void kept.push(events),
    download: () => undefined,
  });
  const show = (shown) => {
    screen = shown;
  };
  const platform = {
    settings: memorySettings(),
    drafts: memorySettings(),
    person: () => ({}),
    findOdds: async (...asked) => oddsFrom(...asked),
    review: () => new Promise(() => {}),
  };
  const session = { platform, display: { menu: show, game: show, replay: show }, menus: {}, flags: {} };
  const app = createApp(withClub(session, { client: () => client }));
  client.connection.start();
  app.start().send(first);
  const close = async () => {
    if (app.getSnapshot().status === "active") app.send({ type: "quit" });
    client.connection.stop();
    await eventually(() => app.getSnapshot().status === "done" || Promise.reject(new Error("still open")));
  };
  onTestFinished(close);

  /** Waits for a view that passes the check, which may throw or return false. */
  const sees = (check) =>
    eventually(() => {
      const view = screen.view();
      if (screen.signal.aborted || check(view) === false) throw new Error(`${check} fails in ${view.title}`);
      return view;
    });
  return {
    ...{ account, calls, kept, client, settings: platform.settings, close, sees },
    send: (intent) => screen.send(intent),
    go: (next) => screen.go(next),
    async choose(label) {
      const find = (view) => itemsOf(view).find((item) => item.label === label);
      const item = find(await sees((view) => !!find(view)));
      choose(screen, item);
    },
    async submit(answers) {
      await sees(({ form }) => !!form);
      for (const [name, value] of Object.entries(answers)) screen.send({ type: "answer", name, value });
      screen.send({ type: "submit" });
    },
    async fire(...squares) {
      await sees(({ phase }) => phase === "aiming");
      screen.send({ type: "aim.choose", squares, isSure: true });
    },
  };
}

/** The rows of one of a menu's lists, as text. */
export const listed = ({ lists }, title) =>
  (lists.find((list) => list.title === title)?.items ?? []).map(({ label, details }) =>
    [label, ...details.map(textOf)].filter(Boolean).join("; "),
  );
