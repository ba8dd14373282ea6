/** The command line. Each command's code is loaded only when it is run. */
import { Argument, Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { cheats, OPPONENTS } from "../agents/roster.ts";
import { harmless } from "../core/text.ts";
import { DEFAULT_PORT, WEB_PORT } from "../net/port.ts";
import {
  codeWord,
  flag,
  repeated,
  shard,
  webAddress,
  wholeNumber,
  withRuleFlags,
  withSideFlags,
} from "./flags.ts";

type Run = (...values: never[]) => void | Promise<void>;

export function buildProgram(): Command {
  const program = new Command("battle")
    .description(`${manifest.description}.`)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(harmless).join("\n")) })
    .showHelpAfterError("Add --help for the flags and some examples.");

  const command = (
    usage: string,
    summary: string,
    examples: string[],
    load: () => Promise<{ run: Run }>,
  ): Command =>
    program
      .command(usage, { isDefault: usage === "play" })
      .description(summary)
      .addHelpText("after", examplesText(examples))
      .action(async (...values) => (await load()).run(...(values as never[])));

  const playExamples = ["", "--rules close --level 3", "--size 8 --fleet 4,3,2 --turns salvo --place"];
  withRuleFlags(command("play", "start a new game (the default)", playExamples, () => import("./play.ts")))
    .option("-f, --first", "the computer moves first")
    .addOption(flag.opponent(`${OPPONENTS.join(", ")}, exec:COMMAND, or human for two at one keyboard`))
    .addOption(flag.timeout())
    .addOption(
      new Option("--level <1..5>", "an opponent that cheats, from idiot to god")
        .argParser(wholeNumber(1, 5))
        .conflicts("opponent"),
    )
    .addOption(flag.name())
    .option("--friend <name>", "the second of two at one keyboard")
    .addOption(flag.place())
    .addOption(flag.seed())
    .addOption(flag.noMemory())
    .addOption(flag.save())
    .addOption(flag.plain())
    .addOption(flag.noMouse())
    .allowExcessArguments();

  withRuleFlags(
    command(
      "advise",
      "get advice, shot by shot, in a game on paper",
      ["advise --rules hasbro", "advise --rules russian --save paper.jsonl"],
      () => import("./advise.ts"),
    ),
  )
    .addOption(flag.name())
    .addOption(flag.save())
    .addOption(flag.plain())
    .addOption(flag.noMouse());

  command("menu", "the home screen", ["menu"], () => import("./menu.ts"))
    .addOption(flag.name())
    .addOption(flag.noMemory())
    .addOption(flag.plain())
    .addOption(flag.noMouse());

  command(
    "web [file]",
    "play in a browser, or open a log there",
    ["web", "web game.jsonl --no-open", "web --out battle.html"],
    () => import("./web.ts"),
  )
    .option(
      "--port <port>",
      `the port on this machine; 0 takes any free one (default: ${WEB_PORT})`,
      wholeNumber(0, 65_535),
    )
    .option("--no-open", "only print the link")
    .addOption(new Option("--out <file>", "write the page as one file, and serve nothing").conflicts("port"));

  command(
    "resume [file]",
    "go on with a game, by default the latest unfinished one",
    ["resume", "resume game.jsonl"],
    () => import("./resume.ts"),
  )
    .addOption(flag.opponent("the bot that played, or another opponent to go on with in a fork"))
    .addOption(flag.agent())
    .addOption(flag.timeout())
    .addOption(flag.place())
    .addOption(flag.noMemory())
    .addOption(flag.plain())
    .addOption(flag.noMouse());

  command(
    "games",
    "list the saved games, or on a terminal pick one",
    ["games", "games --json"],
    () => import("./games.ts"),
  )
    .addOption(new Option("--plain", "print the list, even on a terminal"))
    .addOption(flag.noMouse())
    .addOption(flag.json());

  command(
    "show <file>",
    "print the maps of a log",
    ["show game.jsonl", "show game.jsonl --at 40 --as p2 --json"],
    () => import("./show.ts"),
  )
    .addOption(flag.at("after this event, not the last"))
    .addOption(flag.as("only what this player knows"))
    .addOption(flag.all())
    .addOption(flag.json());

  command(
    "verify <paths...>",
    "check logs, or folders of them",
    ["verify game.jsonl", "verify fixtures --json"],
    () => import("./verify.ts"),
  ).addOption(flag.json());

  command(
    "replay [file]",
    "step through a game, by default the latest",
    ["replay", 'replay game.jsonl --break "result=sunk player=p2"', "replay game.jsonl --follow"],
    () => import("./replay.ts"),
  )
    .addOption(flag.at("open at this event"))
    .addOption(flag.as("open in this player's view, and fork as this player"))
    .option("--break <conditions>", "set a breakpoint and run to it; may be repeated", repeated)
    .option("--follow", "watch a game that is still being written")
    .addOption(flag.opponent("the opponent in a fork"))
    .addOption(flag.timeout())
    .addOption(flag.save())
    .addOption(flag.plain())
    .addOption(flag.noMouse());

  command(
    "diff <a> <b>",
    "find the first event where two logs differ in play",
    ["diff game.jsonl fork.jsonl"],
    () => import("./diff.ts"),
  ).addOption(flag.all());

  command(
    "fork <file>",
    "play on from an event, in a new log",
    ["fork game.jsonl --at 40 --save fork.jsonl"],
    () => import("./fork.ts"),
  )
    .addOption(flag.at("the last event to keep").makeOptionMandatory())
    .addOption(flag.as("the seat to take"))
    .addOption(flag.opponent("another opponent, or the bot that played"))
    .addOption(flag.timeout())
    .addOption(flag.place())
    .addOption(flag.save())
    .addOption(flag.plain())
    .addOption(flag.noMouse());

  command(
    "export [file]",
    "write a game, by default the latest, as a page, a picture or JSON",
    ["export game.jsonl --format html --out game.html", "export game.jsonl --as p1 --at 40"],
    () => import("./export.ts"),
  )
    .addOption(
      new Option("--format <format>", "what to write")
        .choices(["jsonl", "json", "html", "svg"])
        .default("jsonl"),
    )
    .addOption(flag.as("only what this player knows"))
    .addOption(flag.all())
    .addOption(flag.at("stop at this event"))
    .option("--out <file>", "write here, not to standard output");

  withRuleFlags(
    command(
      "odds [file]",
      "show each square's chance of holding a ship, after a log or a text file of answers",
      ["odds --rules hasbro", "odds shots.txt --rules russian", "odds game.jsonl --as p2 --at 40 --json"],
      () => import("./odds.ts"),
    ),
  )
    .addOption(flag.as("from this player's view (default: p1)"))
    .addOption(flag.at("after this event of a log, or this many shots of a text file"))
    .addOption(flag.json());

  command(
    "review [file]",
    "say why a game was won or lost, by default the latest",
    ["review game.jsonl", "review game.jsonl --lesson 1", "review game.jsonl --json"],
    () => import("./review.ts"),
  )
    .addOption(flag.as("review this player's side (default: the person's, or else both)"))
    .addOption(flag.lesson())
    .addOption(flag.json());

  command(
    "train",
    "try the positions of your own mistakes again, or play the daily game",
    ["train", "train --daily"],
    () => import("./train.ts"),
  )
    .option("--daily [date]", "sink today's fleet, or an earlier day's, in fewer shots than expert")
    .addOption(flag.name())
    .addOption(flag.save())
    .addOption(flag.plain())
    .addOption(flag.noMouse());

  command(
    "stats",
    "show your record, your trends and your habits",
    ["stats", "stats --name Blue --json"],
    () => import("./stats.ts"),
  )
    .addOption(flag.name("whose games to count"))
    .option("--claim", "from now on, count the games played without a name as this person's")
    .addOption(new Option("--plain", "print them, even on a terminal"))
    .addOption(flag.noMouse())
    .addOption(flag.json());

  command(
    "bot",
    "run a built-in opponent over the bot protocol",
    ["bot expert --seed 1"],
    () => import("./bot.ts"),
  )
    .addArgument(
      new Argument("<name>", "an honest opponent").choices(OPPONENTS.filter((name) => !cheats(name))),
    )
    .addOption(flag.seed());

  command(
    "starter",
    "print a bot to start from, or a sandbox for bots",
    ["starter python > bot.py", "starter sandbox > sandbox.sh"],
    () => import("./starter.ts"),
  ).addArgument(new Argument("<kind>").choices(["python", "javascript", "sandbox"]));

  command(
    "check [agents...]",
    "try bots against the protocol",
    ['check "exec:python3 bot.py"', "check submissions"],
    () => import("./check.ts"),
  )
    .addOption(flag.roster())
    .addOption(flag.wrap())
    .addOption(flag.timeout());

  const arenaExamples = [
    'arena "exec:python3 bot.py" --rules hasbro',
    "arena hunt density expert --games 200 --out run",
    "arena new=./bot.py old=./old.py --until-sure --games 2000",
    'arena submissions --games 10 --wrap "sh sandbox.sh" --out run',
    "arena --roster class.csv --games 10 --out run --redo Ada",
  ];
  withRuleFlags(
    command(
      "arena [agents...]",
      "measure one agent, or rank several: AGENT, NAME=AGENT, or a folder of submissions",
      arenaExamples,
      () => import("./arena.ts"),
    ),
  )
    .addOption(flag.roster())
    .option("--games <count>", "games for each pair", wholeNumber(1), 100)
    .option("--gauntlet", "only the first agent plays the others")
    .option("--until-sure", "stop each comparison once it is decided, with --games as the limit")
    .option("--jobs <count>", "games played at once (default: one for each core)", wholeNumber(1, 256))
    .option("--out <folder>", "keep every log here; the same command then goes on where it stopped")
    .option("--redo <name>", "play this entrant's games again; may be repeated", repeated)
    .option("--drop <name>", "take this entrant and its games out of the run; may be repeated", repeated)
    .option("--shard <k/n>", "play only every nth game, from the kth", shard)
    .option("--same-fleets", "everyone faces the same fleets, drawn by the referee")
    .addOption(flag.wrap())
    .addOption(flag.seed())
    .addOption(flag.timeout())
    .addOption(flag.json())
    .addOption(flag.csv());

  command(
    "report <folder>",
    "print the table of an arena's folder, or write it as a site",
    ["report run", "report run --csv", 'report run --html site --title "Year 11"'],
    () => import("./report.ts"),
  )
    .option("--html <folder>", "write a site: standings, cross table, and a page for each entrant")
    .option("--title <title>", "the site's title")
    .option(
      "--graded <count>",
      "games of each entrant to grade for its page (default: by the field's size)",
      wholeNumber(0),
    )
    .option("--publish-private", "put the bots' standard error, notes and heat in the site too")
    .option("--jobs <count>", "logs read at once (default: one for each core)", wholeNumber(1, 256))
    .addOption(flag.json())
    .addOption(flag.csv());

  withSideFlags(
    withRuleFlags(
      command(
        "host",
        "start a game for someone on another machine to join",
        ["host", "host --bind 0.0.0.0 --rules russian --name Blue"],
        () => import("./host.ts"),
      ),
    )
      .option(
        "--port <port>",
        "the port to listen on; 0 takes any free one",
        wholeNumber(0, 65_535),
        DEFAULT_PORT,
      )
      .option("--bind <address>", "the address to listen on; 0.0.0.0 lets other machines in", "127.0.0.1")
      .option("--code <word>", "what the guest must know (default: one is made up)", codeWord)
      .option(
        "--url <url>",
        "where a browser reaches this port, behind a proxy or under a public name",
        webAddress,
      )
      .option("--no-hints", "forbid hints, for both sides")
      .option("-f, --first", "the guest moves first"),
  );

  withSideFlags(
    command(
      "join <address>",
      "join a game at HOST:PORT, or at a ws:// or wss:// address",
      ["join 127.0.0.1:7447 --code kora-vimu-tesa"],
      () => import("./join.ts"),
    ).requiredOption("--code <word>", "the code from the host's line", codeWord),
  );

  return program.addHelpText(
    "after",
    `${examplesText([...playExamples, "resume"])}\n\n"battle play --help" lists the rule flags. Games are saved in your data folder, or in $BATTLE_HOME.`,
  );
}

function examplesText(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  battle ${example}`.trimEnd()).join("\n")}`;
}
