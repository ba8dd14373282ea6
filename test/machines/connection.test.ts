import { expect, onTestFinished, test, vi } from "vitest";
import { createActor, fromCallback } from "xstate";
import { connectionMachine } from "../../machines/connection.ts";

function connection(role) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const told = [];
  const machine = connectionMachine.provide({
    actors: { socket: fromCallback(() => told.push("open") && (() => told.push("hang up"))) },
    actions: { tellDropped: () => told.push("dropped"), sendUnsent: () => told.push("live") },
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

test("a host never dials, and goes on listening when the time for the reveals is up", () => {
  const { told, chart } = connection("host");
  vi.advanceTimersByTime(60_000);
  chart.send({ type: "win" });
  vi.advanceTimersByTime(9_999);
  expect(chart.getSnapshot().hasTag("late")).toBe(false);
  vi.advanceTimersByTime(1);
  expect(chart.getSnapshot().hasTag("late")).toBe(true);
  vi.advanceTimersByTime(60_000);
  expect([told, chart.getSnapshot().status]).toEqual([[], "active"]);
  chart.send({ type: "settle" });
  expect(chart.getSnapshot().status).toBe("done");
});

test("the other side is away only after ten seconds without a connection", () => {
  const { chart } = connection("guest");
  const isAwayAfter = (ms) => vi.advanceTimersByTime(ms) && chart.getSnapshot().hasTag("away");
  chart.send({ type: "connect" });
  chart.send({ type: "welcome", have: 3 });
  expect(isAwayAfter(60_000)).toBe(false);
  chart.send({ type: "drop", why: "" });
  expect([isAwayAfter(9_999), isAwayAfter(1)]).toEqual([false, true]);
  chart.send({ type: "welcome", have: 3 });
  expect(isAwayAfter(0)).toBe(false);
});
