/** All the commands, in the groups that `--help` shows. */
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { sanitize } from "../game/text.ts";
import { addBotCommands } from "./usage/bots.ts";
import { addClubCommands } from "./usage/club.ts";
import { addCoachCommands } from "./usage/coach.ts";
import { examplesText } from "./usage/command.ts";
import { addLogCommands } from "./usage/logs.ts";
import { addNetworkCommands } from "./usage/network.ts";
import { addPlayCommands } from "./usage/play.ts";

const EXAMPLES = ["", "--opponent expert --rules hasbro", "resume", "review", "web"];

export function buildProgram(): Command {
  const program = new Command("battle")
    .description(`${manifest.description}.`)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(sanitize).join("\n")) })
    .configureHelp({ subcommandTerm })
    .showHelpAfterError("Add --help for the flags and some examples.");
  addPlayCommands(program.commandsGroup("Play:"));
  addNetworkCommands(program.commandsGroup("Play someone on another machine:"));
  addClubCommands(program.commandsGroup("Run a club:"));
  addCoachCommands(program.commandsGroup("Get better:"));
  addLogCommands(program.commandsGroup("Look into a game's log:"));
  addBotCommands(program.commandsGroup("Write bots, and rank them:"));
  return program
    .commandsGroup("Help:")
    .helpCommand("help [command]", "show a command's flags and examples")
    .addHelpText(
      "after",
      `${examplesText(EXAMPLES)}\n\n"battle play --help" lists the flags for rules and opponents.\nGames are saved in your data folder, or in $BATTLE_HOME.`,
    );
}

/** Without the "[options]" that every command would have. */
function subcommandTerm(command: Command): string {
  return `${command.name()} ${command.usage().replace("[options]", "").trim()}`.trim();
}
