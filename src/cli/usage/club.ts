import { type Command, Option } from "commander";
import { CLUB_PORT } from "../../net/port.ts";
import { flag } from "../flags.ts";
import { addCommand } from "./command.ts";
import { webAddress, wholeNumber } from "./values.ts";

function databaseFlag(): Option {
  return new Option(
    "--database <place>",
    "an SQLite file, or a postgres:// address (default: club.sqlite in the data folder)",
  ).env("BATTLE_DATABASE");
}

export function addClubCommands(program: Command): void {
  addCommand(program, {
    usage: "serve",
    summary: "run a club, where people play whenever they like",
    details: "It prints the club's link, and writes a log as JSON Lines to standard error.",
    groups: {
      Connection: [
        new Option("--bind <address>", "the address to listen on; 0.0.0.0 lets other machines in").default(
          "127.0.0.1",
        ),
        flag.port().default(CLUB_PORT),
        new Option(
          "--url <url>",
          "where players reach the club, behind a proxy or under a public name",
        ).argParser(webAddress),
        new Option("--open", "let people from other machines join without an invitation"),
      ],
    },
    flags: [
      databaseFlag(),
      new Option(
        "--limits <factor>",
        "multiply the limits on rate, connections and open games, as for a load test",
      ).argParser(wholeNumber(1, 100_000)),
    ],
    examples: [
      "serve",
      "serve --bind 0.0.0.0",
      "serve --url https://example.com/ --database postgres://localhost/battle",
    ],
    load: () => import("../commands/serve.ts"),
  });

  addCommand(program, {
    usage: "club <task> [argument]",
    summary: "look after a club, even while it runs",
    details: `The tasks are:

  remove NAME    remove a player, and end that player's games
  link NAME      print a device link for a player who has lost every device
  backup FILE    copy the club into a new SQLite file
  restore FILE   copy such a file into a new database
  ratings        work every rating out again from the logs
  invitation     replace the invitation, from the next start on`,
    flags: [databaseFlag()],
    examples: ["club backup club-backup.sqlite", "club remove Blue"],
    load: () => import("../commands/club.ts"),
  });
}
