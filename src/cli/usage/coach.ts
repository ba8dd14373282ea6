import { type Command, Option } from "commander";
import { flag, ruleFlags, screenFlags } from "../flags.ts";
import { addCommand, LATEST } from "./command.ts";
import { wholeNumber } from "./values.ts";

export function addCoachCommands(program: Command): void {
  addCommand(program, {
    usage: "review [file]",
    summary: "say why a game was won or lost",
    details: LATEST,
    flags: [
      flag.as("review this player's side (default: the person's, or else both)"),
      new Option("--lesson <number>", "show a lesson's position, with the better square")
        .argParser(wholeNumber(1))
        .conflicts("json"),
      flag.json(),
    ],
    examples: ["review game.jsonl", "review game.jsonl --lesson 1", "review game.jsonl --json"],
    load: () => import("../commands/review.ts"),
  });

  addCommand(program, {
    usage: "train",
    summary: "try your own mistakes again, or play the daily game",
    flags: [
      new Option(
        "--daily [date]",
        "sink today's fleet, or that of an earlier YYYY-MM-DD, in fewer shots than expert",
      ),
      flag.name(),
      flag.save("the daily game's log"),
      ...screenFlags(),
    ],
    examples: ["train", "train --daily"],
    load: () => import("../commands/train.ts"),
  });

  addCommand(program, {
    usage: "stats",
    summary: "show your record, your trends and your habits",
    flags: [
      flag.name("whose games to count, and who plays from now on"),
      new Option("--claim", "from now on, count the games played without a name as this person's"),
      ...screenFlags("print them"),
      flag.json(),
    ],
    examples: ["stats", "stats --name Blue --json"],
    load: () => import("../commands/stats.ts"),
  });

  addCommand(program, {
    usage: "odds [file]",
    summary: "show each square's chance of holding a ship",
    details:
      "The file is a log, which has its own rules, or a text file of shots and their answers. Without one, the board is empty.",
    groups: { Rules: ruleFlags() },
    flags: [
      flag.as("from this player's view (default: p1)"),
      flag.at("after this event of a log, or this many shots of a text file"),
      flag.json(),
    ],
    examples: [
      "odds --rules hasbro",
      "odds shots.txt --rules russian",
      "odds game.jsonl --as p2 --at 40 --json",
    ],
    load: () => import("../commands/odds.ts"),
  });
}
