import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { entrantsFrom } from "../../src/arena/entrants/entrants.ts";
import { leakySandboxes } from "../../src/arena/entrants/sandbox.ts";
import { BotProcess } from "../../src/players/bots/bot-process.ts";
import { workspace } from "../support/command.ts";
import { hasSandbox } from "../support/sandbox.ts";
import { shellBot, writeFiles } from "../support/submissions.ts";
import { tempFolder } from "../support/temp-folder.ts";

const SMALL = "--size 2x3 --fleet 2 --seed 1 --jobs 1 --json";

/** The first line that an entrant writes after it is sent one. */
function firstLineOf({ program }) {
  const bot = new BotProcess(program);
  onTestFinished(() => bot.close());
  return bot.ask("\n", 0);
}

function submission(files, flags = {}) {
  const folder = tempFolder();
  writeFiles(folder, files);
  return entrantsFrom([folder], flags)[0];
}

test("where no sandbox works, other people's code is refused with the way out, and one's own is not", () => {
  const folder = tempFolder();
  writeFiles(folder, {
    "bin/bwrap": "#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1",
    "class/Ada/run": "",
    "bots.csv": "Ada,./bot",
    "built-in.csv": "Ada,hunt",
  });
  chmodSync(join(folder, "bin/bwrap"), 0o755);
  vi.stubEnv("PATH", join(folder, "bin") + delimiter + process.env.PATH);
  const refusal = /none works here.*--no-sandbox/;
  expect(() => entrantsFrom([join(folder, "class")], {})).toThrow(refusal);
  expect(() => entrantsFrom([join(folder, "class")], { wrap: "nice" })).toThrow(refusal);
  expect(() => entrantsFrom([], { roster: join(folder, "bots.csv") })).toThrow(refusal);
  expect(entrantsFrom([join(folder, "class")], { sandbox: false })).toHaveLength(1);
  expect(entrantsFrom(["exec:./bot"], { roster: join(folder, "built-in.csv") })).toHaveLength(2);
});

test.for(["--no-sandbox", ""])("with --same-fleets %s, nothing that a bot writes lasts", (flag, { skip }) => {
  skip(!flag && !hasSandbox, "no sandbox works here");
  const here = workspace();
  const bot = shellBot({ before: "[ -f own ] && [ ! -f kept ] && echo fleets > kept || exit 1" });
  writeFiles(here.folder, { "class/Ada/run": bot, "class/Ada/own": "" });
  here.options.env.TMPDIR = here.path("temp");
  mkdirSync(here.path("temp"));
  const { stdout } = here.run(`arena class hunt random ${SMALL} --games 2 --same-fleets ${flag}`);
  const { games, agents } = JSON.parse(stdout);
  expect([games, agents.map(({ forfeits }) => forfeits)]).toEqual([6, [{}, {}, {}]]);
  expect([readdirSync(here.path("class/Ada")), readdirSync(here.path("temp"))]).toEqual([["own", "run"], []]);
});

describe.skipIf(!hasSandbox)("in the sandbox", () => {
  test("a bot sees its own folder, and not the logs, the seed or the others", () => {
    const here = workspace();
    const look = `{ cat own ../Bo/run ../../run*/*; grep -al -e '--see[d].1.*--out.run' -e 'SECRE[T]=' /proc/[0-9]*/cmdline /proc/self/environ; } > saw 2>/dev/null`;
    writeFiles(here.folder, {
      "class/Ada Lee/run": shellBot({ before: look }),
      "class/Ada Lee/own": "mine\n",
      // The organiser's is the one that runs.
      "class/Ada Lee/sandbox.sh": 'exec "$@"',
      "class/Bo/run": shellBot(),
      "run/earlier.txt": "a log\n",
    });
    cpSync("docs/starters/sandbox.sh", here.path("sandbox.sh"));
    here.options.env.SECRET = "1";
    let runs = 0;
    const saw = (...flags) => {
      const { stdout } = here.run([
        ...`arena class ${SMALL} --games 1 --out run${runs++}`.split(" "),
        ...flags,
      ]);
      expect(JSON.parse(stdout)).toMatchObject({ games: 1, leftOut: [] });
      return here.read("class/Ada Lee/saw");
    };
    expect(saw()).toBe("mine\n");
    expect(saw("--no-sandbox")).toMatch(/mine.*while read.*a log.*cmdline.*environ/s);
    expect(saw("--wrap", "sh sandbox.sh")).toBe("mine\n");
  });

  test("a wrapper that hides nothing goes around it", async () => {
    const entrant = submission(
      { run: "read _; echo $(ulimit -d) $HOME" },
      { wrap: "prlimit --data=2048000000" },
    );
    expect(await firstLineOf(entrant)).toBe("2000000 /tmp");
  });

  test.each([false, true])(
    "the logs and rivals inside a bot's folder are hidden (copied: %s)",
    async (sameFleets) => {
      const folder = tempFolder();
      writeFiles(folder, {
        "class.csv": "Ada,look\nBo,,bo",
        look: "read _; echo $(cat own bo/run logs/game 2>/dev/null)",
        own: "mine",
        "bo/run": "code",
        "logs/game": "fleets",
      });
      const out = join(folder, "logs");
      const entrants = entrantsFrom([], { roster: join(folder, "class.csv"), out, sameFleets });
      expect(await firstLineOf(entrants[0])).toBe("mine");
      expect(leakySandboxes(entrants, out)).toEqual([]);
      expect(leakySandboxes(entrants, folder)).toEqual([entrants[0]]);
      expect(leakySandboxes([entrants[1], entrants[1]])).toHaveLength(2);
    },
  );

  const LIMITED = { wrap: "prlimit --data=2000000000" };

  test("WebAssembly runs, under the documented limit on memory", async () => {
    const bot = `process.stdin.on("data", () => console.log(new WebAssembly.Memory({ initial: 1 }).buffer.byteLength));`;
    expect(await firstLineOf(submission({ "bot.mjs": bot }, LIMITED))).toBe("65536");
  });

  test.skipIf(spawnSync("test", ["-x", "/usr/bin/javac"]).status !== 0)(
    "Java runs, under that limit too",
    async () => {
      const bot = `class Bot { public static void main(String[] words) throws Exception {
      System.in.read();
      System.out.println(java.security.MessageDigest.getInstance("SHA-256").getDigestLength());
    } }`;
      expect(await firstLineOf(submission({ "Bot.java": bot }, LIMITED))).toBe("32");
    },
  );
});
