import { spawnSync } from "node:child_process";
import { linkSync, mkdirSync, openSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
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

  test("leaves its source, by whatever way it came", () => {
    const { run, read, path, options } = withFiles({ "a.jsonl": unfinished.text });
    linkSync(path("a.jsonl"), path("hard.jsonl"));
    symlinkSync(path("a.jsonl"), path("soft.jsonl"));
    const words = "export - --at 2 --out a.jsonl".split(" ");
    const stdio = [openSync(path("a.jsonl"), "r"), "pipe", "pipe"];
    for (const result of [
      run("export a.jsonl --at 2 --out hard.jsonl"),
      run("export a.jsonl --at 2 --out soft.jsonl"),
      run(words, unfinished.text.replaceAll("\n", "\r\n")),
      run(words, formatLog(unfinished.events.slice(0, 5))),
      run(words, run("export a.jsonl --as p1").stdout),
      spawnSync(process.execPath, [BATTLE, ...words], { ...options, stdio, encoding: "utf8" }),
    ])
      expect(result).toMatchObject(refused("the log itself"));
    expect(read("a.jsonl")).toBe(unfinished.text);
  });

  test.each([
    ["html", "b.jsonl", unfinished.text, "a game's log"],
    ["svg", "b.txt", damagedAt(0, unfinished), "a game's log"],
    ["jsonl", "net.jsonl", unfinished.text, "network game"],
    ["jsonl", "net.jsonl.secret", '{"salt":""}', "network game"],
  ])("as %s leaves %s", (format, name, text, reason) => {
    const { run, read } = withFiles({ "a.jsonl": given().text, "net.jsonl.secret": "", [name]: text });
    expect(run(`export a.jsonl --format ${format} --out ${name}`)).toMatchObject(refused(reason));
    expect(read(name)).toBe(text);
  });

  test.each(["jsonl", "html"])("replaces an earlier %s export", (format) => {
    const { run, read } = withFiles({ "a.jsonl": unfinished.text });
    run(`export a.jsonl --format ${format} --out b`);
    expect(run(`export a.jsonl --format ${format} --at 3 --out b`).status).toBe(0);
    expect(read("b")).toBe(run(`export a.jsonl --format ${format} --at 3`).stdout);
  });

  test("replaces a shorter export of a log that comes through a pipe", () => {
    const { run, read } = withFiles({ "b.jsonl": formatLog(unfinished.events.slice(0, 5)) });
    run("export - --at 2 --out b.jsonl", unfinished.text);
    expect(read("b.jsonl")).toBe(formatLog(unfinished.events.slice(0, 3)));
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
    await running.until(/\d+\/\d+ shots/);
    running.child.kill("SIGTERM");
    expect(await running.exited).toBe(143);
  }
});
