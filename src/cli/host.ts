import { formatAddress, isLoopback, reachableAs } from "../net/address.ts";
import { Door } from "../net/door.ts";
import { hostGame } from "../net/meet.ts";
import { madeUpCode } from "../net/secrets.ts";
import { print, warn } from "../ui/text/output.ts";
import type { RuleFlags } from "./flags.ts";
import { playRemote, prepare, type RemoteFlags } from "./remote.ts";
import { playableRules } from "./rule-choice.ts";
import { shellWord } from "./shell-path.ts";

interface Flags extends RuleFlags, RemoteFlags {
  readonly bind: string;
  readonly port: number;
  readonly code?: string;
  readonly first?: boolean;
}

export async function run(flags: Flags): Promise<void> {
  const { bind, code = madeUpCode() } = flags;
  const rules = playableRules(flags);
  const { program, ...side } = await prepare(flags, "Host");
  const door = new Door(code);
  const port = await door.open(bind, flags.port, "--port and --bind choose another");
  const meeting = hostGame(
    door,
    { rules, first: flags.first ? "p2" : "p1" },
    { ...side, code, address: `ws://${formatAddress(bind, port)}` },
  );

  warn("Send this line to the other player:");
  print(
    ...reachableAs(bind).map(
      (host) => `battle join ${shellWord(formatAddress(host, port))} --code ${shellWord(code)}`,
    ),
  );
  if (isLoopback(bind)) {
    warn(
      "",
      "Only this machine can connect. To let a friend in, host with --bind 0.0.0.0,",
      `or have them open a tunnel first:`,
      `  ssh -N -L ${port}:${formatAddress(bind, port)} USER@THIS-MACHINE`,
    );
  } else
    warn(
      "",
      "The connection is not encrypted. Beyond a network that you trust, use an SSH tunnel or a TLS proxy.",
    );
  warn("", "Waiting for the guest… Ctrl-C gives up.");
  process.prependListener("SIGINT", () => process.exit(0));
  await playRemote(await meeting, program, flags);
}
