import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BATTLE, everySquare, jsonLines, timeless, workspace } from "../support/command.ts";

const GAME = "--seed 7 --size 6 --fleet 3,2";
const posix = process.platform !== "win32";

describe("line mode", () => {
  test("plays a piped game to the end, and the log verifies", () => {
    const { run } = workspace();
    const { status, stdout } = run(`${GAME} --save game.jsonl`, everySquare(6));
    expect(status).toBe(0);
    expect(stdout).toMatch(/sunk the cruiser/);
    expect(stdout).toMatch(/\d+% accuracy/);
    expect(JSON.parse(run("verify game.jsonl --json").stdout)).toMatchObject({ ok: true, phase: "win" });
  });

  test("drops no line, however many come at once", () => {
    const { run, events } = workspace();
    run(`${GAME} --save game.jsonl`, `${"nonsense\n".repeat(3000)}a1\r\nb2`);
    expect(
      events("game.jsonl")
        .filter((event) => event.type === "shot.fired" && event.player === "p1")
        .map(({ square }) => square),
    ).toEqual(["A1", "B2"]);
  });

  test("places ships by typing", () => {
    const { run, events } = workspace();
    const { stdout } = run(`${GAME} --place --save game.jsonl`, "A5 h\nA1 h\nA2 v\nb 2 vertical\n");
    expect(stdout).toMatch(/runs off the board.*overlaps/s);
    expect(events("game.jsonl")[1].ships).toEqual([
      { size: 3, square: "A1", direction: "horizontal" },
      { size: 2, square: "B2", direction: "vertical" },
    ]);
  });

  test("a rematch is a new log", () => {
    const { run } = workspace();
    run(GAME, "resign\nlevel-3\n");
    expect(
      jsonLines(run("games --json").stdout).map(({ status, players }) => [status, players.p2.agent]),
    ).toEqual([
      ["unfinished", "level-3"],
      ["finished", "random"],
    ]);
  });

  test("ends quietly on a closed pipe", async () => {
    const game = workspace().start("");
    await game.until(/Your shot/);
    game.child.stdout.destroy();
    game.child.stdin.write(everySquare(10));
    expect(await game.exited).toBe(0);
    expect(game.stderr).not.toMatch(/EPIPE|error/);
  });
});

describe("nothing is lost", () => {
  test("after kill -9, resume goes on into the very game it would have been", async () => {
    const { run, start, events } = workspace();
    run(`${GAME} --level 2 --save whole.jsonl`, everySquare(6));
    const game = start(`${GAME} --level 2 --save killed.jsonl`);
    game.child.stdin.write("a1\na2\na3\n");
    await game.until(/fire at A3/);
    expect(run("resume killed.jsonl")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("another process"),
    });
    game.child.kill("SIGKILL");
    await game.exited;
    run("resume killed.jsonl", everySquare(6));
    expect(timeless(events("killed.jsonl"))).toEqual(timeless(events("whole.jsonl")));
  });

  test("a quit says how to resume, and resume finds the latest game", () => {
    const { run } = workspace();
    expect(run(GAME, "a1\nq\nb1\n")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("battle resume "),
    });
    expect(run("resume", "a1\n").stdout).toContain("already fired at A1");
  });

  test("resume cuts a torn line off", () => {
    const { run, path } = workspace();
    run(`${GAME} --save game.jsonl`, "a1\n");
    appendFileSync(path("game.jsonl"), '{"seq":10,"ty');
    expect(run("verify game.jsonl").status).toBe(1);
    expect(run("resume game.jsonl").stderr).toContain("game.jsonl:11");
    expect(run("verify game.jsonl").status).toBe(0);
  });

  test("resume goes on in a copy of a log in another form", () => {
    const { run, path, events, read } = workspace();
    run(`${GAME} --save game.jsonl`, "a1\n");
    const pretty = JSON.stringify(events("game.jsonl"), null, 2);
    writeFileSync(path("game.json"), pretty);
    expect(run("resume game.json", "a2\n").stderr).toContain("in a copy");
    expect(read("game.json")).toBe(pretty);
    expect(readdirSync(path("home"))).toHaveLength(1);
  });

  test("--save never overwrites", () => {
    const { run, path, read } = workspace();
    writeFileSync(path("mine.txt"), "mine");
    expect(run("--save mine.txt")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("exists already"),
    });
    expect(read("mine.txt")).toBe("mine");
  });

  test.runIf(posix)("a file that cannot grow is a clear error, and stays a valid log", () => {
    const { run, options } = workspace();
    const limited = spawnSync(
      "sh",
      ["-c", 'ulimit -f 4; exec "$@"', "sh", process.execPath, BATTLE, "--save", "game.jsonl"],
      { ...options, input: everySquare(10), encoding: "utf8" },
    );
    expect(limited).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot write game.jsonl") });
    expect(run("verify game.jsonl").status).toBe(0);
  });
});

test.each([
  ["--size 1", 2, "from 2 to 50"],
  ["--level 6", 2, "from 1 to 5"],
  ["--level 2 --opponent random", 2, "cannot be used with"],
  ["--opponent nobody", 2, "choose random"],
  ["--rules nothing", 2, "choose classic"],
  ["--rules missing.json", 1, "no such file"],
  ["--size 3", 1, "cannot fit"],
  ["--save no/folder.jsonl", 1, "no such file or folder"],
  ["shwo", 2, "no command"],
  ["show", 2, "missing required argument"],
  ["show missing.jsonl", 1, "no such file"],
  ["resume", 1, "no unfinished game"],
])("battle %s exits %i and says why", (command, status, reason) => {
  const { run, path } = workspace();
  const result = run(command);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(reason) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(path("home"))).toBe(false);
});

test("show spoils nothing of an unfinished game unless asked", () => {
  const { run, read } = workspace();
  run(`${GAME} --save game.jsonl`);
  const ships = (command) => run(command).stdout.match(/\*/g).length;
  expect([ships("show game.jsonl"), ships("show game.jsonl --at 2"), ships("show game.jsonl --all")]).toEqual(
    [5, 5, 10],
  );
  expect(JSON.parse(run("show - --at 1 --as p2 --json", read("game.jsonl")).stdout)).toEqual({
    seq: 1,
    phase: "setup",
    winner: null,
    maps: { p2: { own: Array(6).fill("......"), radar: Array(6).fill("......") } },
  });
});

test("resume passes over a game that is being played", async () => {
  const { run, start } = workspace();
  run("--rules hasbro", "a1\n");
  const playing = start("--rules russian");
  playing.child.stdin.write("a1\n");
  await playing.until(/You fire at A1/);
  expect(run("resume").stdout).toContain("hasbro");
});
