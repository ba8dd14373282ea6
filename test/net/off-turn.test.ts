import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { fold } from "../../src/game/fold.ts";
import { forkOf, keptByFork } from "../../src/referee/fork.ts";
import { outlineOf } from "../../src/referee/saved-game.ts";
import { twoPeople } from "../../src/referee/seating.ts";
import { BATTLE, workspace } from "../support/command.ts";
import { CODE, caller, hosting, SMALL } from "../support/network.ts";
import { until } from "../support/waiting.ts";

test.each([
  ["resign", "resign\n", "resigned"],
  ["quit", "quit\n", undefined],
  ["the end of the input", "", undefined],
])("%s is read while the other side is still to move", async (_, typed, reason) => {
  const here = workspace();
  const { host, port } = await hosting(here, SMALL);
  await caller(port, {});
  host.child.stdin.end(typed);
  expect(await until(() => /saved|You resign/.test(host.stdout + host.stderr))).toBe(true);
  expect(here.events("host.jsonl").find(({ type }) => type === "game.won")?.reason).toBe(reason);
});

test("the log names the guest who plays, not one who left before placing", async () => {
  const here = workspace();
  const { host, port, joinLine } = await hosting(here);
  const first = await caller(port, { name: "First" });
  await until(() => first.heard.length > 2);
  first.socket.close();
  await host.until(/dropped/);
  const before = here.read("host.jsonl");
  const second = here.start(`${joinLine} --name Second --agent random`);
  expect([await second.exited, await host.exited]).toEqual([0, 0]);
  expect([here.read("host.jsonl").startsWith(before), here.run("verify host.jsonl").status]).toEqual([
    true,
    0,
  ]);
  const events = here.events("host.jsonl");
  expect(events[2]).toMatchObject({ type: "player.joined", player: "p2", name: "Second" });
  expect(outlineOf(events).start.players.p2.name).toBe("Second");
  const fork = forkOf(keptByFork(events, 5), "host.jsonl", twoPeople("Ann", "Bo"));
  expect(fold(fork).players.p2.name).toBe("Bo");
  expect(host.stdout).toContain("Second fires");
});

test("no one takes the seat of a game that is over", async () => {
  const { host, port } = await hosting(workspace(), `${SMALL} --place`);
  const first = await caller(port, {});
  await host.until(/Place/);
  first.socket.close();
  await host.until(/dropped/);
  host.child.stdin.write("resign\n");
  await host.until(/You resign/);
  const second = await caller(port, { name: "Second", token: "e".repeat(32) });
  expect(await second.refusal()).toContain("two players already");
});

test("a program that takes over a person's side is told of, and noted on its shots", async () => {
  const here = workspace();
  const { host, joinLine } = await hosting(here);
  const person = here.start(`${joinLine} --save guest.jsonl`);
  person.child.stdin.end("a1\n");
  await person.exited;
  const program = here.start("resume guest.jsonl --agent hunt");
  expect([await program.exited, await host.exited]).toEqual([0, 0]);
  expect(program.stderr).toContain("hunt takes over from Guest");
  const own = here
    .events("guest.jsonl")
    .filter(({ type, player }) => type === "shot.fired" && player === "p2");
  expect(own.slice(0, 2).map(({ note }) => note)).toEqual([undefined, "Fired by hunt."]);
});

test.runIf(process.platform === "linux")(
  "keys pressed while waiting for the guest do not accept a fleet",
  async () => {
    const { options, events } = workspace();
    const command = `stty rows 24 cols 80; exec "${process.execPath}" "${BATTLE}" host --port 0 --code ${CODE} --place --save host.jsonl`;
    const terminal = spawn("script", ["-qec", command, "/dev/null"], {
      ...options,
      env: { ...options.env, TERM: "xterm" },
    });
    onTestFinished(() => void terminal.kill());
    let screen = "";
    terminal.stdout.on("data", (data) => {
      screen += data;
    });
    const [, port] = await until(() => /127\.0\.0\.1:(\d+).*Waiting/s.exec(screen));
    terminal.stdin.write("\rxq");
    await until(() => screen.endsWith("xq"));
    await caller(port, {});
    await until(() => screen.includes("shuffle"));
    // With Caps Lock on.
    terminal.stdin.write("Q");
    await until(() => screen.includes("--place"));
    expect(events("host.jsonl")).toHaveLength(1);
  },
);
