/** Version 1.0.0 wrote everything in `released/`. A later version must go on working with it, so never record it again. */
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatLog } from "../src/log/format.ts";
import { everySquare, jsonLines, timeless, workspace } from "./support/command.ts";
import { freePort } from "./support/network.ts";

const recorded = (name) => jsonLines(readFileSync(`test/released/${name}`, "utf8"));

function withReleased() {
  const here = workspace();
  cpSync("test/released", here.folder, { recursive: true });
  return here;
}

/** In a salvo, 1.0.0 marked a shot for passing over a square that the same salvo went on to fire at. */
const CORRECTED = { "review level-3.jsonl --json": ["best", "bestChance", "mark", "poor", "worst"] };
const without = (fields, value) =>
  JSON.parse(JSON.stringify(value), (field, each) => (fields.includes(field) ? undefined : each));

test.each(recorded("outputs.jsonl").map(({ command, printed }) => [command, printed]))(
  "%s prints all that it did",
  (command, printed) => {
    const { stdout } = withReleased().run(command);
    expect(command.endsWith("--format json") ? [JSON.parse(stdout)] : jsonLines(stdout)).toMatchObject(
      without(CORRECTED[command] ?? [], printed),
    );
  },
);

test.each(recorded("flags.jsonl"))("$command has all the flags that it had", ({ command, flags }) => {
  const { stdout } = workspace().run([command, "--help"]);
  expect(stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm)).toEqual(expect.arrayContaining(flags));
});

test.each(["random", "hunt", "level-3"])("half a game against %s goes on as it did", (opponent) => {
  const { run, path, events } = workspace();
  const whole = recorded(`${opponent}.jsonl`);
  const cut = whole.length >> 1;
  writeFileSync(path("game.jsonl"), formatLog(whole.slice(0, cut)));
  const shots = whole.slice(cut).filter(({ type, player }) => type === "shot.fired" && player === "p1");
  run("resume game.jsonl", shots.map(({ square }) => `${square}\n`).join(""));
  expect(timeless(events("game.jsonl"))).toEqual(timeless(whole));
});

test.each(["expert.jsonl", "fork.jsonl"])("%s can be played to its end", (name) => {
  const { run, read } = withReleased();
  const before = read(name);
  run(["resume", name], everySquare(5));
  expect(read(name).startsWith(before)).toBe(true);
  expect(run(["verify", name]).stdout).toContain("won by");
});

test.each([".", "369d641"])(
  "both sides of the stopped network game in %s go on from their secrets, to a fair end",
  async (release) => {
    const { start, run, read, path, folder } = workspace();
    cpSync(`test/released/${release}`, folder, { recursive: true });
    const port = await freePort();
    for (const name of ["host.jsonl.secret", "guest.jsonl.secret"])
      writeFileSync(path(name), read(name).replace(/127\.0\.0\.1:\d+/, `127.0.0.1:${port}`));
    const sides = ["host", "guest"].map((side) => start(`resume ${side}.jsonl --agent hunt`));
    expect(await Promise.all(sides.map(({ exited }) => exited))).toEqual([0, 0]);
    expect(jsonLines(run("verify host.jsonl guest.jsonl --json").stdout)).toMatchObject([
      { ok: true, phase: "win" },
      { ok: true, phase: "win" },
    ]);
    expect(existsSync(path("guest.jsonl.secret"))).toBe(false);
  },
);
