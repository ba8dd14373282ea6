import { afterEach, expect, test, vi } from "vitest";
import { parseBreakpoint } from "../../src/debugger/breakpoint.ts";
import { changesBetween } from "../../src/debugger/changes.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { given, onPaper } from "../support/log-builder.ts";
import { debugging, replaying } from "../support/screen-replay.ts";

const CLASSIC = "fixtures/example-classic.jsonl";

function after(commands, options) {
  const { session, run } = replaying(CLASSIC, options);
  return { session, run, remark: run(commands) };
}

afterEach(() => vi.useRealTimers());

test.each([
  ["next; next 3; prev", 3],
  ["prev", 0],
  ["end; next", 345],
  ["next shot; next shot; prev shot", 5],
  ["next sunk; next sunk", 164],
  ["end; start", 0],
  ["goto 40", 40],
  ["17", 17],
  ["goto 164; break result=hit player=p2; continue", 167],
  ["break square=f 5; break square = 5f type=shot.fired; continue", 166],
  ["end; break result=sunk size=2 seq<200; reverse", 164],
  ["break phase=turn; c; c", 6],
  ["break seq >= 9; c", 9],
  ["end; break seq<=9; reverse", 9],
  ["break player!=p1 phase=attack; c", 7],
  ["break state.sides.p2.hits>=5; c", 98],
  ["break STATE.sides.p1.lastshots=f5; c", 166],
  ["break state.sides.p1.ocean.ships[4].sunk=true; c", 164],
  ["break state.sides.p2.wrecks.length=2; c", 164],
  ["break state.winner; c", 345],
  ["break guard=turnpasses; c", 6],
  ["break guard!=byDefender; c", 345],
  ["end; break guard!=shootsAgain; reverse", 342],
  ["goto 140; break changed=sides.p2.wrecks; c", 164],
  ["break phase=turn; clear; continue", 345],
])("%s leads to event %i", (commands, seq) => {
  expect(after(commands).session.cursor).toBe(seq);
});

test.each([
  ["goto 346", "from 0 to 345"],
  ["next note", "no later note"],
  ["view p3", "p1, p2, all"],
  ["constructor", "no command"],
])("%s is answered with advice", (command, advice) => {
  expect(after(command)).toMatchObject({ session: { cursor: 0 }, remark: expect.stringContaining(advice) });
});

test.each([
  ["", "FIELD=VALUE"],
  ["colour=red", "FIELD=VALUE"],
  ["result=splash", "one of miss, close, hit, sunk"],
  ["square=Z9", "rows run from A to J"],
  ["ms>soon", "is a number"],
  ["player<p2", "not a number"],
  ["guard=lucky", "one of notStarted"],
  ["state.sides.p3.hits>1", "in sides, which has p1, p2"],
  ["state.sides.p1=1", "no single value"],
  ["state.turn.hit=yes", "one of true, false"],
  ["state.constructor", "in the state, which has phase"],
  ["changed", "changed=PATH"],
  ["note>=1", "not a number"],
])("the breakpoint %j is refused", (text, advice) => {
  expect(() => parseBreakpoint(text, PRESETS.classic)).toThrow(
    expect.objectContaining({ code: "usage", message: expect.stringContaining(advice) }),
  );
});

test("autoplay keeps its pace, and stops at a breakpoint and at the end", () => {
  vi.useFakeTimers();
  const { session, run } = after("break seq=10; faster; play");
  vi.advanceTimersByTime(300);
  expect(session.cursor).toBe(3);
  vi.runAllTimers();
  expect(session.cursor).toBe(10);
  run("play");
  vi.runAllTimers();
  expect([session.cursor, session.modes.getSnapshot().value]).toEqual([345, "paused"]);
});

test("the changes name squares, and in a player's view tell nothing of the enemy's ships", () => {
  const paths = (viewer) => {
    const { before, state } = after("goto 167", { viewer }).session.current;
    return changesBetween(before, state).map(({ path }) => path);
  };
  expect(paths("p1")).toContain("p1.radar F5");
  expect(paths("all").join()).toContain("p2.ocean");
  expect(paths("p1").join()).not.toContain("p2.ocean");
});

test("a followed log carries the cursor along, unless it was moved away", () => {
  const { events } = debugging(CLASSIC);
  const prefix = (count) => formatLog(events.slice(0, count));
  const session = debugging(CLASSIC, { text: prefix(5), following: true });
  session.update(parseReading(`${prefix(9)}{"seq":9,`));
  expect([session.cursor, session.fault]).toEqual([8, undefined]);
  session.seek(2);
  session.update(parseReading(prefix(20)));
  expect([session.cursor, session.events.length]).toEqual([2, 20]);
});

test("a followed log that another game replaces is graded afresh", () => {
  const [one, other] = ["A1 B1 A2 B2", "D5 A1 D4 A2"].map((shots) => given().shoot(shots).resign("p1"));
  const { session } = replayOf(one, { following: true });
  session.grading.finishReview();
  session.update(parseReading(other.text));
  expect(session.grading.review).toBeUndefined();
  expect(session.grading.finishReview()).toEqual(replayOf(other).session.grading.finishReview());
});

const unfinished = () => given().shoot("A1 A1 D5 A2");
const replayOf = (log, options = {}) => replaying("game.jsonl", { text: log.text, viewer: "p1", ...options });

test.each(["odds", "review", "next blunder", "break mark=poor"])(
  "%s waits for the end of the game",
  (command) => {
    const { session, run } = replayOf(unfinished());
    expect(run(command)).toContain("when the game is over");
    session.showsOdds = true;
    expect([session.showsOdds, session.grading.finishReview().shots]).toEqual([false, []]);
  },
);

test.each(["view", "view p2", "view all"])("%s shows no hidden fleet of an unfinished game", (command) => {
  const { session, run } = replayOf(unfinished());
  expect([run(command), session.viewer]).toEqual([expect.stringContaining("--all"), "p1"]);
});

test("the grades and the fleets come with --all, on paper, and when a followed game ends", () => {
  const followed = replayOf(unfinished(), { following: true });
  followed.session.update(parseReading(unfinished().resign("p1").text));
  for (const { session, run } of [
    followed,
    replayOf(unfinished(), { all: true }),
    replayOf(onPaper().shoot("A1")),
  ]) {
    expect([run("odds"), run("view all")]).toEqual([undefined, undefined]);
    expect(session.grading.finish().grades.size).toBeGreaterThan(0);
  }
});

test("a finished game that an unfinished one replaces is no longer shown with both fleets", () => {
  const session = debugging(CLASSIC, { following: true, all: false });
  session.update(parseReading(unfinished().text));
  expect(session.viewer).toBe("p1");
});
