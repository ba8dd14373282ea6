/** Flags that several commands share. */

import { Option } from "commander";
import { PLAYERS, type Rules } from "../game/events.ts";
import { CHOICES, LIMITS, type RuleField } from "../game/rule-fields.ts";
import { PRESETS } from "../game/rules.ts";
import { boardSize, fleetSizes, milliseconds, wholeNumber, wrapper } from "./usage/values.ts";

export interface RuleFlags extends Partial<Omit<Rules, "name" | "rows" | "columns">> {
  readonly rules?: string;
  readonly size?: Pick<Rules, "rows" | "columns">;
}

/** `plain` is what the command does without the full screen. */
export function screenFlags(plain = "line mode"): Option[] {
  return [
    new Option("--plain", `${plain}, even on a terminal`),
    new Option("--no-mouse", "leave the mouse to the terminal, for selecting text"),
  ];
}

/** The flags that set each field. They have its name, but for `--size`. */
function ruleOptions(): Record<RuleField, Option[]> {
  const size = `board size, each ${LIMITS.extent.join(" to ")}; one number for a square`;
  return {
    rows: [new Option("--size <rows>x<columns>", size).argParser(boardSize)],
    columns: [],
    fleet: [new Option("--fleet <sizes>", "ship sizes, as in 5,4,3").argParser(fleetSizes)],
    gap: [new Option("--gap <gap>", "where ships may not touch").choices(CHOICES.gap)],
    close: [
      new Option("--close", 'answer "close" beside an unhit ship square'),
      new Option("--no-close", 'never answer "close"'),
    ],
    announce: [
      new Option("--announce <what>", "what a sinking tells; hit: every hit tells the size").choices(
        CHOICES.announce,
      ),
    ],
    turns: [new Option("--turns <kind>", "who shoots when").choices(CHOICES.turns)],
    shots: [
      new Option("--shots <number>", `salvos of a fixed size, ${LIMITS.shots.join(" to ")}`).argParser(
        wholeNumber(...LIMITS.shots),
      ),
    ],
  };
}

export function ruleFlags(): Option[] {
  const presets = `${Object.keys(PRESETS).join(", ")}, or a JSON rule file (default: classic)`;
  return [new Option("--rules <preset|file>", presets), ...Object.values(ruleOptions()).flat()];
}

export const flag = {
  all: (): Option => new Option("--all", "show both fleets, even of an unfinished game"),
  as: (purpose: string): Option => new Option("--as <player>", purpose).choices(PLAYERS),
  agent: (): Option => new Option("--agent <agent>", "let a program play this side of a network game"),
  at: (purpose: string): Option => new Option("--at <seq>", purpose).argParser(wholeNumber(0)),
  csv: (): Option => new Option("--csv", "print the table as CSV").conflicts("json"),
  first: (): Option => new Option("-f, --first", "the opponent moves first"),
  jobs: (work: string): Option =>
    new Option("--jobs <count>", `${work} at once (default: one for each core)`).argParser(
      wholeNumber(1, 256),
    ),
  json: (): Option => new Option("--json", "print JSON"),
  name: (purpose = "who is playing"): Option =>
    new Option("--name <name>", `${purpose}; it is remembered, and "" forgets it`),
  noMemory: (): Option => new Option("--no-memory", "in a new game, expert does not study your saved ones"),
  noSandbox: (): Option =>
    new Option("--no-sandbox", "run submissions and a roster's bots with all your rights"),
  opponent: (purpose: string): Option => new Option("--opponent <agent>", purpose),
  place: (): Option => new Option("--place", "place your fleet by hand"),
  port: (note = ""): Option =>
    new Option("--port <port>", `the port to listen on; 0 takes any free one${note}`).argParser(
      wholeNumber(0, 65_535),
    ),
  roster: (): Option => new Option("--roster <file>", "entrants from a CSV or a list: name, command, folder"),
  save: (log = "the log"): Option =>
    new Option("--save <file>", `write ${log} here, not in the data folder; never overwrites`),
  timeout: (): Option =>
    new Option(
      "--timeout <time>",
      "a bot's time for a reply, as in 60s or 500ms; 0 waits for ever (default: 2s)",
    ).argParser(milliseconds),
  wrap: (): Option =>
    new Option(
      "--wrap <command>",
      "start every bot under this command, such as a limit on memory or your own sandbox",
    ).argParser(wrapper),
  seed: (purpose: string): Option =>
    new Option("--seed <number>", purpose).argParser(wholeNumber(Number.MIN_SAFE_INTEGER)),
};
