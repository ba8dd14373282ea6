import { type Command, Option } from "commander";
import { WEB_PORT } from "../../net/port.ts";
import { defaultOpponent, OPPONENTS } from "../../players/roster.ts";
import { flag, ruleFlags, screenFlags } from "../flags.ts";
import { addCommand } from "./command.ts";
import { wholeNumber } from "./values.ts";

export function addPlayCommands(program: Command): void {
  addCommand(program, {
    usage: "play",
    summary: "start a new game (the default)",
    isDefault: true,
    groups: {
      Players: [
        flag.opponent(
          `${OPPONENTS.join(", ")}, exec:COMMAND, or human for two at one keyboard (default: ${defaultOpponent("classic")}, or ${defaultOpponent("close")} under --rules close)`,
        ),
        new Option("--level <1..5>", "an opponent that cheats, from idiot to god")
          .argParser(wholeNumber(1, 5))
          .conflicts("opponent"),
        flag.first(),
        flag.place(),
        flag.name(),
        new Option("--friend <name>", "the second of two at one keyboard; implies --opponent human")
          .implies({ opponent: "human" })
          .conflicts("level"),
        flag.noMemory(),
        flag.timeout(),
      ],
      Rules: ruleFlags(),
    },
    flags: [
      flag.seed("the same seed gives the same game, and implies --no-memory"),
      flag.save(),
      ...screenFlags(),
    ],
    examples: [
      "",
      "--opponent expert --rules hasbro",
      "--rules close --level 3",
      "--size 8 --fleet 4,3,2 --turns salvo --place",
    ],
    load: () => import("../commands/play.ts"),
  }).allowExcessArguments();

  addCommand(program, {
    usage: "menu",
    summary: "open the home screen",
    flags: [flag.name(), flag.noMemory(), ...screenFlags()],
    examples: ["menu"],
    load: () => import("../commands/menu.ts"),
  });

  addCommand(program, {
    usage: "resume [file]",
    summary: "go on with an unfinished game",
    details: "Without a file, it is the latest that can go on.",
    groups: {
      Players: [
        flag.opponent("the bot that played, or another opponent to go on with in a fork"),
        new Option("--all", "in a fork, keep the hidden fleets and the seed"),
        flag.agent(),
        flag.place(),
        flag.noMemory(),
        flag.timeout(),
      ],
    },
    flags: screenFlags(),
    examples: ["resume", "resume game.jsonl"],
    load: () => import("../commands/resume.ts"),
  });

  addCommand(program, {
    usage: "games",
    summary: "list the saved games",
    details: "On a terminal, pick one to resume, replay or delete.",
    flags: [...screenFlags("print the list"), flag.json()],
    examples: ["games", "games --json"],
    load: () => import("../commands/games.ts"),
  });

  addCommand(program, {
    usage: "web [file]",
    summary: "play in a browser, or open a log there",
    flags: [
      flag.port(` (default: ${WEB_PORT})`),
      new Option("--no-open", "only print the link"),
      new Option("--out <file>", "write the page as one file, and serve nothing").conflicts("port"),
      new Option("--force", "let --out replace a log, even if its events are lost"),
    ],
    examples: ["web", "web game.jsonl --no-open", "web --out battle.html"],
    load: () => import("../commands/web.ts"),
  });

  addCommand(program, {
    usage: "advise",
    summary: "get advice, shot by shot, in a game on paper",
    groups: { Rules: ruleFlags() },
    flags: [flag.name(), flag.save(), ...screenFlags()],
    examples: ["advise --rules hasbro", "advise --rules russian --save paper.jsonl"],
    load: () => import("../commands/advise.ts"),
  });
}
