import { type Command, Option } from "commander";
import { DEFAULT_PORT } from "../../net/port.ts";
import { flag, ruleFlags, screenFlags } from "../flags.ts";
import { addCommand } from "./command.ts";
import { codeWord, webAddress } from "./values.ts";

function sideFlags(): Option[] {
  return [
    flag.name("what the other player sees you as"),
    flag.place().conflicts("agent"),
    flag.agent(),
    flag.timeout(),
  ];
}

export function addNetworkCommands(program: Command): void {
  addCommand(program, {
    usage: "host",
    summary: "start a game, for a terminal or a browser to join",
    groups: {
      Connection: [
        new Option("--bind <address>", "the address to listen on; 0.0.0.0 lets other machines in").default(
          "127.0.0.1",
        ),
        flag.port().default(DEFAULT_PORT),
        new Option("--code <word>", "what the guest must know (default: one is made up)").argParser(codeWord),
        new Option(
          "--url <url>",
          "where a browser reaches this port, behind a proxy or under a public name",
        ).argParser(webAddress),
      ],
      Players: [flag.first(), new Option("--no-hints", "forbid hints, for both sides"), ...sideFlags()],
      Rules: ruleFlags(),
    },
    flags: [flag.save(), ...screenFlags()],
    examples: ["host", "host --bind 0.0.0.0 --rules russian --name Blue"],
    load: () => import("../commands/host.ts"),
  });

  addCommand(program, {
    usage: "join <address>",
    summary: "join a host's game, or a club",
    details:
      "A host's address is HOST:PORT, or starts with ws:// or wss://, and needs --code. The host's link for a browser works too. A club's link starts with http:// or https://, and opens its lobby or the game that it names. With --agent, a bot stays there for challenges.",
    groups: {
      Connection: [new Option("--code <word>", "the code from the host's line").argParser(codeWord)],
      Players: sideFlags(),
    },
    flags: [flag.save(), ...screenFlags()],
    examples: ["join 127.0.0.1:7447 --code kora-vimu-tesa", "join http://127.0.0.1:7449/ --name Blue"],
    load: () => import("../commands/join.ts"),
  });
}
