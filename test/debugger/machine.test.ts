import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chartView } from "../../src/app/replay/machine-view.ts";
import { laterLines, stateLine, whyLines } from "../../src/app/replay/machine-words.ts";
import { formatLine } from "../../src/app/words/line.ts";
import { timelineOf } from "../../src/debugger/timeline.ts";
import { PHASES } from "../../src/game/state.ts";
import { TRANSITIONS } from "../../src/game/transitions.ts";
import { formatLog } from "../../src/log/format.ts";
import { chartLines } from "../../src/ui/chart-lines.ts";
import { KEY } from "../support/headless.ts";
import { given } from "../support/log-builder.ts";
import { replaying, screenReplay } from "../support/screen-replay.ts";

const CLASSIC = "fixtures/example-classic.jsonl";
const textOf = (lines) => lines.map((line) => formatLine(line, "none")).join("\n");

/** What line mode prints for the last of some commands. */
function printed({ run, view }, commands) {
  const remark = run(commands);
  const { machine, topic, tried, damage } = view();
  if (topic === "why") return textOf(machine.why.flatMap((why) => whyLines(why, 200)));
  if (topic === "state") return textOf(machine.state.map(stateLine));
  if (topic === "lines") return textOf(laterLines(damage));
  return topic === "try" ? textOf(whyLines(tried, 200)) : remark;
}

test("the chart has every state and event of the machine in 80 columns, and marks each step without colour", () => {
  const { events } = given().shoot("A1 A1").resign("p1");
  for (const step of timelineOf(events, "all")) {
    const rows = textOf(chartLines(chartView(step))).split("\n");
    const chart = rows.join("\n");
    expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(80);
    expect(PHASES.filter((phase) => chart.includes(` ${phase} `))).toEqual(PHASES);
    expect(PHASES.filter((phase) => new RegExp(` ${phase} [║╟]`).test(chart))).toEqual([step.state.phase]);
    expect(chart).toContain("━");
    for (const { eventType } of Object.values(TRANSITIONS).flat())
      for (const word of eventType.split(".")) expect(chart).toContain(word);
    expect(chartView(step).arrows.filter(({ taken }) => taken)).toMatchObject([
      { from: step.before.phase, to: step.state.phase, taken: step.event.type },
    ]);
  }
});

test("why lists every candidate with each guard's verdict, and the actions that ran", () => {
  expect(printed(replaying(CLASSIC), "goto 6; why")).toBe(
    [
      "Event 6 is accepted: turn.started",
      "► response → turn, runs startTurn",
      "    ✓ allAnswered  ✓ turnPasses  ✓ byDefender  ✓ fightGoesOn  ✓ isLegal",
      "  response → turn, not taken",
      "    ✓ allAnswered  ✗ shootsAgain  ✗ byAttacker  ✓ fightGoesOn  ✓ isLegal",
      "Due before it: turn.started for p2.",
    ].join("\n"),
  );
});

test.each([
  ["state sides.p2.hits", /^• +sides.p2.hits: 8$/],
  ["state p2.hits", /^• +sides.p2.hits: 8$/],
  ["state SIDES.p2.wrecks[1]", /sides.p2.wrecks.1: {size: 2}/],
  ["state", /phase: "response".*▸ radar.*winner: null/s],
  ["state sides.p1", /▾ radar\n.*0: "\.\.\.O\.+"/s],
  ["state sides; fold sides.p1", /▸ p1: {placed: true.*\n.*▾ p2/],
  ["state sides.p3", /no "p3" in sides, which has p1, p2/],
])("%s shows %s", (commands, wanted) => {
  expect(printed(replaying(CLASSIC, { at: 164 }), commands)).toMatch(wanted);
});

test("a watch stops where the value changes, forwards and backwards", () => {
  const { run, session } = replaying(CLASSIC, { at: 99 });
  expect([run("watch sides.p2.hits; reverse"), session.cursor]).toEqual([
    "sides.p2.hits changed: 4 → 5.",
    98,
  ]);
  expect(run("continue")).toBe("sides.p2.hits changed: 5 → 6.");
  expect(run("watch")).toContain("as in watch sides.p1.hits");
});

test.each([
  [3, "fire b4", /accepted.*► turn → attack, runs fireShot.*would change: phase/s],
  [3, "fire b4 p2", /refused \(wrong-player\).*✗ byAttacker {2}✓ isLegal/s],
  [9, "fire i6", /refused \(already-shot\).*✓ byAttacker {2}✗ isLegal/s],
  [4, "answer hit", /refused \(wrong-answer\)/],
  [4, "answer", /accepted.*"result":"miss"/s],
  [5, "next", /accepted: turn.started/],
  [5, "fire b4", /no transition for shot.fired/],
  [3, '{"type":"game.won","player":"p2","reason":"resigned"}', /► turn → win/],
  [3, '{"type":"shot.fired"}', /"player" is missing/],
  [3, "{oops", /not valid JSON/],
  [3, "fire z9", /rows run from A to J/],
  [3, "", /as fire B4/],
])("at event %i, try %s says %s and changes nothing", (at, event, wanted) => {
  const replay = replaying(CLASSIC, { at });
  const before = replay.view().timeline;
  expect(printed(replay, `try ${event}`)).toMatch(wanted);
  expect([replay.session.cursor, replay.view().timeline]).toEqual([at, before]);
});

test.each(["p1", "onlooker"])("as %s, no command tells one hidden fleet or seed from another", (viewer) => {
  const commands = [
    ...["why", "state", "state sides.p2.ocean", "state sides.p2.ocean.ships.0.square", "lines", "chart"],
    ...["try answer", "try answer hit", "try answer miss", "try next", "watch sides.p2.ocean"],
    ...["skip", "replace answer hit", "insert answer miss", "save", "view all"],
    ...[
      "clear; break changed=sides.p2; start; continue",
      "clear; break state.sides.p2.ocean.ships.0.square=C3; start; continue",
    ],
    ...["clear; break guard!=isLegal; start; continue", "end; filter state.sides.p2.ocean"],
  ];
  // In each game Red's answer to the shot at C3 is a lie, and the line after it is not JSON.
  const [one, other] = [
    ["C3-C5 A1-A2", "miss"],
    ["D1-D3 B4-B5", "hit"],
  ].map(([p2, result], seed) => {
    const { events } = given({ p1: "A1-A3 C1-C2", p2 }).shoot("C3");
    const lie = [{ ...events[0], seed }, ...events.slice(1, 5), { ...events[5], result }];
    const replay = replaying("game.jsonl", {
      text: `${formatLog(lie)}{"shps":"${p2}"\n`,
      viewer,
      as: viewer,
    });
    expect(replay.session.fault.code).toBe("wrong-answer");
    return commands.map((command) => [
      printed(replay, command),
      JSON.stringify(replay.view()),
      replay.view().damage.lineAt(0),
    ]);
  });
  expect(one).toEqual(other);
  expect(one[0][0]).toContain("for a reason that this view hides");
  expect(one[2][0]).toContain("hidden");
});

test("on 80x24 the keys open the chart, the reasons and the tree, and the coach keeps out of the way", async () => {
  const { text } = given({ p2: "A1-A2 D3-D5", gap: "all" }).shoot("A1 C1 A2 D3 B2 D4");
  const { screen, review, session } = screenReplay("game.jsonl", { text });
  review();
  expect(await screen.type(":break mark=wasted\r", "c")).toMatch(/wasted.*better:/s);
  const chart = await screen.type("d");
  expect(chart).toMatch(/║ attack ╟.*game\.won ──╯.*✓ byAttacker/s);
  expect(chart).not.toMatch(/wasted\)|better|chance/);
  expect(await screen.type("y")).toMatch(/Why ─.*turn → attack/s);
  const shots = await screen.type("e");
  expect(shots).toContain("Shots ─");
  expect(shots).not.toMatch(/The game ─|Trying the fleets/);
  expect(await screen.type("i", KEY.down, KEY.down, KEY.enter)).toMatch(/> ▾ rules.*rows: 4/s);
  await screen.type("B", KEY.up, "a", KEY.enter);
  expect(session.breakpoints).toMatchObject([[{ field: "changed", value: "seq" }]]);
  expect(await screen.type("panswer\r")).toContain("This event is accepted");
  expect(await screen.type(KEY.enter, "i")).toMatch(/Red's fleet.*better:/s);
  await screen.type("?");
  expect(await screen.type(" ")).toMatch(/the machine's chart.*fixture \[FILE\]/s);
});

test.each([
  [160, 50],
  [100, 50],
  [30, 8],
  [3, 2],
])("the machine's panes take their keys at %ix%i", async (...size) => {
  const { screen } = screenReplay("game.jsonl", { text: readFileSync("fixtures/torn-line.jsonl"), size });
  const text = await screen.type("d", "y", "i", KEY.down, KEY.enter);
  expect(/Chart ─.*Why ─.*State ─/s.test(text)).toBe(size[1] === 50);
});
