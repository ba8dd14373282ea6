import { expect, test } from "vitest";
import { createActor } from "xstate";
import { appMachine, work } from "../../machines/app.ts";
import { Refusal } from "../../src/game/refusal.ts";

const EVENTS = {
  advise: { paper: { log: { path: "paper.jsonl" } } },
  refuse: { type: "fail", error: new Refusal("usage", "that will not do") },
  crash: { type: "fail", error: new Error("a bug") },
};

/** The work that each of these events starts, and what is cancelled on the way. */
function appAfter(events, input = {}) {
  const [started, cancelled] = [[], []];
  const note = (name) =>
    work(({ signal, cause }) => {
      started.push(cause.notice ? `${name}(${cause.notice})` : name);
      signal.addEventListener("abort", () => cancelled.push(name));
    });
  const names = Object.keys(appMachine.implementations.actors).filter((name) => name !== "play");
  const actors = Object.fromEntries(names.map((name) => [name, note(name.replace("show", ""))]));
  const app = createActor(appMachine.provide({ actors }), { input }).start();
  for (const type of events.split(" ")) app.send({ type, ...EVENTS[type] });
  return { started: started.join(" ") + (app.getSnapshot().matches("closed") ? "." : ""), cancelled };
}

test.each([
  ["browse replay back resume", "PastGames Replay PastGames openGame"],
  ["replay back", "Replay."],
  ["home friend choose back browse back", "Home Friends Form Home PastGames Home"],
  ["advise replay back advise home", "Paper Replay openGame Paper Home"],
  ["advise home replay back", "Paper Home Replay Home"],
  ["replay fork", "Replay openGame"],
  ["stats refuse", "Stats."],
  ["home stats refuse", "Home Stats Home(That will not do.)"],
  ["home stats crash", "Home Stats."],
])("in a terminal, %s leads through %s", (events, screens) => {
  expect(appAfter(events).started).toBe(screens);
});

test.each([
  ["replay back", "Replay Home"],
  ["stats quit", "Stats Home"],
  ["stats crash", "Stats Home(Unexpected error: a bug)"],
])("in a page, %s leads through %s", (events, screens) => {
  expect(appAfter(events, { staysOpen: true }).started).toBe(screens);
});

test("a state's work is cancelled when it is left", () => {
  expect(appAfter("stats train resume home").cancelled).toEqual(["Stats", "Training", "openGame"]);
});
