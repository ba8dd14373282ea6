import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatLog } from "../../src/log/format.ts";
import { BATTLE, everySquare, jsonLines, workspace } from "../support/command.ts";
import { given, started } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";
import { smallRules } from "../support/rules.ts";

const GAME = "--seed 7 --size 6 --fleet 3,2";
const unfinished = given({ p1: "B1-B3 D1-D2" }).shoot("D5 D5 A1 D4");
const refused = (reason) => ({ status: 1, stderr: expect.stringContaining(reason) });
const damagedAt = (seq, { text }) => text.replace(`{"seq":${seq},`, `{"seq":${seq}`);

function withFiles(files) {
  const here = workspace();
  mkdirSync(here.path("home"));
  for (const [age, [name, text]] of Object.entries(files).entries()) {
    writeFileSync(here.path(name), text);
    utimesSync(here.path(name), age + 1, age + 1);
  }
  return here;
}

describe("export --out", () => {
  test("leaves a game that is being played", async () => {
    const { run, start } = withFiles({ "a.jsonl": unfinished.text });
    const live = start(`${GAME} --save live.jsonl`);
    await live.until(/Your shot/);
    expect(run("export a.jsonl --at 2 --out live.jsonl")).toMatchObject(refused("being played"));
    live.child.stdin.end(everySquare(6));
    await live.exited;
    expect(run("verify live.jsonl").stdout).toContain("won by");
  });

  test("replaces another game only with --force", () => {
    const { run, read } = withFiles({ "a.jsonl": unfinished.text, "b.jsonl": given().text });
    expect(run("export a.jsonl --out b.jsonl")).toMatchObject(refused("--force"));
    expect(run("web --out b.jsonl")).toMatchObject(refused("--force"));
    expect(read("b.jsonl")).toBe(given().text);
    expect(run("export a.jsonl --out b.jsonl --force").status).toBe(0);
    expect(read("b.jsonl")).toBe(unfinished.text);
  });

  test("that cannot be written whole leaves the old file, and nothing else", () => {
    const { options, read, folder } = withFiles({ "a.jsonl": unfinished.text, "page.html": "old" });
    const command = [process.execPath, BATTLE, ..."export a.jsonl --format html --out page.html".split(" ")];
    const { status } = spawnSync("sh", ["-c", 'ulimit -f 4; exec "$@"', "sh", ...command], options);
    expect([status, read("page.html"), readdirSync(folder)]).toEqual([
      1,
      "old",
      ["a.jsonl", "home", "page.html"],
    ]);
  });
});

test.each(["export a.jsonl", "starter python", "--help"])("%s fails if its output is cut short", (words) => {
  const { options } = withFiles({ "a.jsonl": unfinished.text });
  const script = `ulimit -f 1; exec "$@" ${words} > copy`;
  const result = spawnSync("sh", ["-c", script, "sh", process.execPath, BATTLE], {
    ...options,
    encoding: "utf8",
  });
  expect(result).toMatchObject(refused("cannot write the output: the file has reached the size limit"));
});

describe("an unfinished game is not spoiled", () => {
  const other = given({ p1: "B1-B3 D1-D2", p2: "A1-A3 C3-C4" }).shoot("D5 D5 A1 D4");
  const files = { "a.jsonl": unfinished.text, "b.jsonl": other.text };

  test.each(["html", "svg"])("by %s, unless --all is given", (format) => {
    const { run } = withFiles(files);
    const alike = (flags) =>
      new Set(["a", "b"].map((name) => run(`export ${name}.jsonl --format ${format} ${flags}`).stdout))
        .size === 1;
    expect([alike(""), alike("--at 2"), alike("--all")]).toEqual([true, true, false]);
  });

  test("by diff, unless --all is given, while a log is exported whole", () => {
    const { run } = withFiles(files);
    expect(run("diff a.jsonl b.jsonl").stdout).toMatch(/^[^[]*event 2[^[]*$/);
    expect(run("diff a.jsonl b.jsonl --all").stdout).toContain('"square":"C3"');
    expect(run("export a.jsonl").stdout).toBe(unfinished.text);
  });
});

describe("resume", () => {
  test("with another opponent says so, and goes on in a fork that names it", () => {
    const { run, read } = withFiles({ "a.jsonl": unfinished.text });
    const { stdout, stderr } = run("resume a.jsonl --opponent level-5", "c5\n");
    expect(stdout + stderr).toMatch(/cheats.*level-5 takes over from Red/s);
    expect(read("a.jsonl")).toBe(unfinished.text);
    const [fork] = jsonLines(run("games --json").stdout);
    expect(jsonLines(run(["export", fork.file]).stdout)[0]).toMatchObject({
      players: { p2: { agent: "level-5" } },
      forkedFrom: { file: "a.jsonl", seq: unfinished.state.seq },
    });
  });

  test("with the same opponent named goes on in the same log", () => {
    const { run, events } = withFiles({ "a.jsonl": unfinished.text });
    run("resume a.jsonl --opponent random", "c5\n");
    expect(events("a.jsonl").length).toBeGreaterThan(unfinished.events.length);
  });

  const remote = started().text.replace('"random"', '"remote"');
  test.each([
    ["damaged in the middle", damagedAt(4, unfinished), "damaged", "new.jsonl:5"],
    ["with an untrue answer", unfinished.text.replace('"miss"', '"hit"'), "damaged", "the truth"],
    ["finished, but damaged", damagedAt(3, given().turn().resign("p1")), "damaged", "new.jsonl:4"],
    ["of a network game without its secret", remote, "unfinished", ".secret file is gone"],
    ["that is one player's view", given({ hidden: ["p2"] }).text, "unfinished", "lacks p2's fleet"],
  ])("passes over a newer log %s, and says so", (_, text, status, reason) => {
    const { run } = withFiles({ "home/old.jsonl": unfinished.text, "home/new.jsonl": text });
    expect(jsonLines(run("games --json").stdout)[0].status).toBe(status);
    const result = run("resume");
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining(reason) });
    expect(result.stderr).toContain("battle resume home/old.jsonl");
  });

  test("passes over a damaged secret and a game in play, and names both", async () => {
    const files = {
      "home/old.jsonl": unfinished.text,
      "home/net.jsonl": remote,
      "home/net.jsonl.secret": "",
    };
    const { run, start } = withFiles(files);
    const live = start(`${GAME} --save home/live.jsonl`);
    live.child.stdin.write("a1\n");
    await live.until(/You fire at A1/);
    expect(run("resume").stderr).toMatch(/secret is damaged.*live.jsonl is being played.*resume home.old/s);
  });

  test("of a network game looks for its secret beside the file that a link leads to", () => {
    const text = given({ hidden: ["p2"] }).text.replace('"random"', '"remote"');
    const { run, path } = withFiles({ "home/net.jsonl": text });
    symlinkSync(path("home/net.jsonl"), path("link.jsonl"));
    expect(run("resume link.jsonl")).toMatchObject(refused(".secret file is gone"));
    writeFileSync(path("home/net.jsonl.secret"), "");
    expect(run("resume link.jsonl")).toMatchObject(refused("net.jsonl.secret is damaged"));
  });
});

test("without a file, export passes over damaged logs", () => {
  const files = {
    "home/a.jsonl": unfinished.text,
    "home/b.jsonl": damagedAt(4, unfinished),
    "home/c.jsonl": "",
  };
  expect(withFiles(files).run("export")).toMatchObject({
    stdout: unfinished.text,
    stderr: expect.stringMatching(/c.jsonl.*b.jsonl:5/s),
  });
});

test.each([
  ["its shot", "goto 10", 9],
  ["the answer to it", "goto 11", 9],
  ["the enemy's shot", "goto 7", 7],
])("a fork in the debugger at %s keeps what came before the person's next shot", (_, move, seq) => {
  const { run, events } = withFiles({ "a.jsonl": unfinished.text });
  run("replay a.jsonl --save fork.jsonl", `${move}\nfork\nc5\n`);
  const fork = events("fork.jsonl");
  expect([fork[0].forkedFrom.seq, fork[10].square]).toEqual([seq, "C5"]);
});

test("damage after the events that are needed gets only a warning", () => {
  const { run } = withFiles({
    "a.jsonl": damagedAt(9, unfinished),
    "early.jsonl": given({ p1: "B1-B3 D1-D2" }).shoot("D4").text,
    "whole.jsonl": unfinished.text,
  });
  expect(run("export a.jsonl --at 8").stdout).toBe(formatLog(unfinished.events.slice(0, 9)));
  for (const command of ["export", "show", "odds"]) {
    expect(run(`${command} a.jsonl --at 8`)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("warning: a.jsonl:10"),
    });
    expect(run(`${command} a.jsonl --at 9`)).toMatchObject(refused("a.jsonl:10"));
  }
  expect(run("diff a.jsonl early.jsonl").stdout).toContain("first differ at event 4");
  expect(run("diff a.jsonl whole.jsonl")).toMatchObject({ ...refused("a.jsonl:10"), stdout: "" });
});

test("a long grading shows its progress, and gives way to a signal", async () => {
  const rules = smallRules({ rows: 40, columns: 40, fleet: Array(30).fill(4) });
  const { events } = await playOut(rules, "random", "random", 1);
  const { start } = withFiles({ "a.jsonl": formatLog(events) });
  const commands = ["review a.jsonl", "replay a.jsonl --break mark=poor", "replay a.jsonl"];
  for (const running of commands.map(start)) {
    running.child.stdin.write("next blunder\n");
    await running.until(/\d+\/\d+ (shots|of the review)/);
    running.child.kill("SIGTERM");
    expect(await running.exited).toBe(143);
  }
});
