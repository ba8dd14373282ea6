import { formatAddress, isLoopback, reachableAs } from "../net/address.ts";
import { Listener } from "../net/listener.ts";
import { hostGame } from "../net/meet.ts";
import { madeUpCode } from "../net/secrets.ts";
import { prepareSide, remoteMatch } from "../session/remote-match.ts";
import { runSession, type SessionFlags } from "../session/session.ts";
import { print, warn } from "../ui/text/output.ts";
import { shellWord } from "../ui/text/shell-path.ts";
import { discardTypeAhead } from "../ui/text/type-ahead.ts";
import type { RuleFlags } from "./flags.ts";
import { playableRules } from "./rule-choice.ts";

interface Flags extends RuleFlags, SessionFlags {
  readonly bind: string;
  readonly port: number;
  readonly code?: string;
  readonly first?: boolean;
}

export async function run(flags: Flags): Promise<void> {
  const { bind, code = madeUpCode() } = flags;
  const rules = playableRules(flags);
  const { program, ...side } = await prepareSide(flags, "Host");
  const listener = new Listener(code);
  const port = await listener.open(bind, flags.port, "--port and --bind choose another");
  const meeting = hostGame(
    listener,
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
  const host = await meeting;
  if (!program) await discardTypeAhead();
  await runSession({ match: remoteMatch(host, program, flags) }, flags);
}
