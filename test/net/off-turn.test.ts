import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { BATTLE, until, workspace } from "../support/command.ts";
import { CODE, caller, hosting, SMALL } from "../support/network.ts";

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
  const second = here.start(`${joinLine} --name Second --agent random`);
  expect([await second.exited, await host.exited]).toEqual([0, 0]);
  expect([here.events("host.jsonl")[0].players.p2.name, here.run("verify host.jsonl").status]).toEqual([
    "Second",
    0,
  ]);
  expect(host.stdout).toContain("Second fires");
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
