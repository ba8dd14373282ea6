import { Argument, type Command, Option } from "commander";
import { cheats, OPPONENTS } from "../../players/roster.ts";
import { flag, ruleFlags } from "../flags.ts";
import { addCommand } from "./command.ts";
import { repeated, shard, wholeNumber } from "./values.ts";

const AGENTS =
  "An agent is a built-in opponent, exec:COMMAND, a bot's file, NAME=AGENT, or a folder of submissions.";

const regretFlag = (): Option =>
  new Option("--regret", "grade every shot, and show the mean chance of a hit that each agent gave up");

export function addBotCommands(program: Command): void {
  addCommand(program, {
    usage: "starter",
    summary: "print a bot to start from, or the sandbox's script",
    examples: ["starter python > bot.py", "starter llm > llm.mjs", "starter sandbox > sandbox.sh"],
    load: () => import("../commands/starter.ts"),
  }).addArgument(new Argument("<kind>", "what to print").choices(["python", "javascript", "llm", "sandbox"]));

  addCommand(program, {
    usage: "check [agents...]",
    summary: "try bots against the protocol",
    details: AGENTS,
    flags: [flag.roster(), flag.noSandbox(), flag.wrap(), flag.timeout()],
    examples: ['check "exec:python3 bot.py"', "check submissions"],
    load: () => import("../commands/check.ts"),
  });

  addCommand(program, {
    usage: "arena [agents...]",
    summary: "measure one agent, or rank several",
    details: AGENTS,
    groups: {
      Entrants: [flag.roster(), flag.noSandbox(), flag.wrap(), flag.timeout()],
      Games: [
        new Option("--games <count>", "games for each pair, or for a lone agent")
          .argParser(wholeNumber(1))
          .default(100),
        new Option("--gauntlet", "only the first agent plays the others"),
        new Option("--until-sure", "stop each comparison once it is decided, with --games as the limit"),
        new Option("--same-fleets", "everyone faces the same fleets, drawn by the referee"),
        flag.seed("the same seed gives the same games"),
        flag.jobs("games played"),
      ],
      "A run that is kept": [
        new Option("--out <folder>", "keep every log here; the same command then goes on where it stopped"),
        new Option("--redo <name>", "play this entrant's games again; may be repeated").argParser(repeated),
        new Option(
          "--drop <name>",
          "take this entrant and its games out of the run; may be repeated",
        ).argParser(repeated),
        new Option("--shard <k/n>", "play only every nth game, from the kth").argParser(shard),
      ],
      Rules: ruleFlags(),
    },
    flags: [regretFlag(), flag.json(), flag.csv()],
    examples: [
      'arena "exec:python3 bot.py" --rules hasbro',
      "arena hunt density expert --games 200 --out run",
      "arena new=./bot.py old=./old.py --until-sure --games 2000",
      "arena submissions --games 10 --out class",
      "arena --roster class.csv --games 10 --out class --redo Ada",
    ],
    load: () => import("../commands/arena.ts"),
  });

  addCommand(program, {
    usage: "report <folder>",
    summary: "print an arena's table, or write it as a site",
    details: "The folder is the arena's --out.",
    groups: {
      "A site": [
        new Option("--html <folder>", "write a site: standings, cross table, and a page for each entrant"),
        new Option("--title <title>", "the site's title"),
        new Option(
          "--graded <count>",
          "games of each entrant to grade for its page (default: by the field's size)",
        ).argParser(wholeNumber(0)),
        new Option("--publish-private", "put the bots' standard error, notes and heat in the site too"),
      ],
    },
    flags: [flag.jobs("logs read"), regretFlag(), flag.json(), flag.csv()],
    examples: ["report run", "report run --csv", 'report run --html site --title "Year 11"'],
    load: () => import("../commands/report.ts"),
  });

  addCommand(program, {
    usage: "bot",
    summary: "run a built-in opponent over the bot protocol",
    flags: [flag.seed("the same seed gives the same moves")],
    examples: ["bot expert --seed 1"],
    load: () => import("../commands/bot.ts"),
  }).addArgument(
    new Argument("<name>", "an honest opponent").choices(OPPONENTS.filter((name) => !cheats(name))),
  );

  addCommand(program, {
    usage: "mcp",
    summary: "let an assistant play, over the Model Context Protocol",
    details: "The assistant starts this command, and talks to it on standard input and output.",
    examples: ["mcp"],
    load: () => import("../commands/mcp.ts"),
  });
}
