import { type Command, Option } from "commander";
import { flag, screenFlags } from "../flags.ts";
import { addCommand, LATEST } from "./command.ts";
import { repeated } from "./values.ts";

const FORK_OPPONENT = "another opponent, or the bot that played";

export function addLogCommands(program: Command): void {
  addCommand(program, {
    usage: "replay [file]",
    summary: "step through a game, with its chart, guards and state",
    details: LATEST,
    groups: {
      "Where to open": [
        flag.at("at this event"),
        flag.as("in this player's view, and fork as this player"),
        new Option("--break <conditions>", "set a breakpoint and run to it; may be repeated").argParser(
          repeated,
        ),
        new Option("--follow", "watch a game that is still being written"),
        new Option(
          "--all",
          "show the fleets, odds and grades of an unfinished game, and keep its fleets in a fork",
        ),
      ],
      "In a fork": [flag.opponent(FORK_OPPONENT), flag.timeout(), flag.save()],
    },
    flags: screenFlags(),
    examples: ["replay", 'replay game.jsonl --break "result=sunk player=p2"', "replay game.jsonl --follow"],
    load: () => import("../commands/replay.ts"),
  });

  addCommand(program, {
    usage: "show <file>",
    summary: "print the maps of a log",
    flags: [
      flag.at("after this event, not the last"),
      flag.as("only what this player knows"),
      flag.all(),
      flag.json(),
    ],
    examples: ["show game.jsonl", "show game.jsonl --at 40 --as p2 --json"],
    load: () => import("../commands/show.ts"),
  });

  addCommand(program, {
    usage: "fork <file>",
    summary: "play on from an event, in a new log",
    groups: {
      "Where to start": [
        flag.at("the last event to keep").makeOptionMandatory(),
        new Option("--all", "keep the hidden fleets and the seed of an unfinished game"),
      ],
      Players: [flag.as("the seat to take"), flag.opponent(FORK_OPPONENT), flag.place(), flag.timeout()],
    },
    flags: [flag.save(), ...screenFlags()],
    examples: ["fork game.jsonl --at 40 --save fork.jsonl"],
    load: () => import("../commands/fork.ts"),
  });

  addCommand(program, {
    usage: "diff <a> <b>",
    summary: "find the first event where two logs differ in play",
    details: "The exit code is 1 if they do.",
    flags: [flag.all()],
    examples: ["diff game.jsonl fork.jsonl"],
    load: () => import("../commands/diff.ts"),
  });

  addCommand(program, {
    usage: "export [file]",
    summary: "write a game as a page, a picture or JSON",
    details: `${LATEST} As JSON in a file or a pipe it has both fleets, unless --as is given.`,
    flags: [
      new Option("--format <format>", "what to write")
        .choices(["jsonl", "json", "html", "svg"])
        .default("jsonl"),
      flag.at("stop at this event"),
      flag.as("only what this player knows"),
      flag.all(),
      new Option("--out <file>", "write here, not to standard output"),
      new Option("--force", "let --out replace a log, even if its events are lost"),
    ],
    examples: ["export game.jsonl --format html --out game.html", "export game.jsonl --as p1 --at 40"],
    load: () => import("../commands/export.ts"),
  });

  addCommand(program, {
    usage: "verify <paths...>",
    summary: "check logs, or folders of them",
    flags: [flag.json()],
    examples: ["verify game.jsonl", "verify run --json"],
    load: () => import("../commands/verify.ts"),
  });

  addCommand(program, {
    usage: "test [paths...]",
    summary: "compare logs with what is expected of them",
    details:
      'Each NAME.jsonl has its expectation in NAME.expected.txt. Without a path, it is the folder "fixtures". The exit code is 1 if a log fails.',
    groups: {
      Expectations: [
        new Option("--update [all]", 'record missing expectations; "all" also rewrites those that differ'),
        new Option("--coverage", "list the transitions and guards that the logs do not reach"),
        flag.all(),
      ],
      "Testing a bot instead": [
        new Option("--agent <agent>", "check that this program still fires its recorded shots").conflicts([
          "update",
          "coverage",
        ]),
        new Option("--player <name>", "its name in the logs, if that is not the name that it gives"),
        flag.timeout(),
      ],
    },
    flags: [flag.json(), new Option("--junit <file>", "also write the results as JUnit XML")],
    examples: [
      "test",
      "test game.jsonl --update",
      "test --coverage",
      'test run --agent "exec:python3 bot.py"',
    ],
    load: () => import("../commands/test.ts"),
  });

  addCommand(program, {
    usage: "shrink <file>",
    summary: "cut a game down to a short log that shows the same",
    details: "Without --keep, a refused log is cut down to one that is refused in the same way.",
    flags: [
      new Option("--keep <conditions...>", "an event must still meet this breakpoint"),
      new Option("--while <command>", "this command must still fail; {} stands for the log"),
      new Option("--out <file>", "write the short log here; never overwrites").makeOptionMandatory(),
      new Option("--all", "let --keep see the fleets and grades of an unfinished game"),
    ],
    examples: [
      "shrink game.jsonl --keep result=sunk size=3 --out fixtures/cruiser.jsonl",
      "shrink refused.jsonl --out short.jsonl",
      'shrink game.jsonl --while "node check.js {}" --out short.jsonl',
    ],
    load: () => import("../commands/shrink.ts"),
  });
}
