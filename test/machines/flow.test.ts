import { expect, onTestFinished, test, vi } from "vitest";
import { createActor, fromCallback, toPromise } from "xstate";
import { connectionMachine } from "../../machines/connection.ts";
import { flowMachine, screen } from "../../machines/flow.ts";

/** The screens that are shown when each in turn ends with the next of these events. */
async function screensFor(first, ...events) {
  const shown = [];
  const actors = Object.fromEntries(
    Object.keys(flowMachine.implementations.actors).map((name) => [
      name,
      screen(async () => shown.push(name) && { type: events.shift() ?? "quit" }),
    ]),
  );
  const flow = createActor(flowMachine.provide({ actors })).start();
  flow.send({ type: first });
  await toPromise(flow);
  return shown.join(" ");
}

test.each([
  ["play opened place ready over rematch", "openGame play placeFleet play showEnd openGame"],
  ["play opened over replay back", "openGame play showEnd replay showEnd"],
  ["browse replay back resume", "pickGame replay pickGame openGame"],
  ["replay back over", "replay"],
  ["play opened handOver ready home resume", "openGame play showCurtain play showHome openGame"],
  ["home friend choose back browse back", "showHome pickFriend fillForm showHome pickGame showHome"],
  ["play openedOnPaper replay back home", "openGame advise replay advise showHome"],
  ["replay fork opened over replay back", "replay openGame play showEnd replay showEnd"],
])("the flow for %s", async (events, screens) => {
  expect(await screensFor(...events.split(" "))).toBe(screens);
});

function connection(role) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const told = [];
  const machine = connectionMachine.provide({
    actors: { socket: fromCallback(() => told.push("open") && (() => told.push("hang up"))) },
    actions: { tellDropped: () => told.push("dropped"), catchUpWithMoves: () => told.push("live") },
  });
  return { told, chart: createActor(machine, { input: { role, have: 3 } }).start() };
}

test("a guest redials until it is welcomed, and moves only once it has caught up", () => {
  const { told, chart } = connection("guest");
  vi.advanceTimersByTime(11_000);
  expect(told.splice(0)).toEqual(["open", "hang up", "open"]);
  chart.send({ type: "welcome", have: 4 });
  expect(told).toEqual([]);
  chart.send({ type: "logged", have: 4 });
  chart.send({ type: "drop", why: "" });
  expect(told.sort()).toEqual(["dropped", "hang up", "live"]);
});

test("a host never dials, and closes when the time for the reveals is up", () => {
  const { told, chart } = connection("host");
  vi.advanceTimersByTime(60_000);
  chart.send({ type: "win" });
  vi.advanceTimersByTime(9_999);
  expect(chart.getSnapshot().status).toBe("active");
  vi.advanceTimersByTime(1);
  expect([told, chart.getSnapshot().status]).toEqual([[], "done"]);
});
