import { type HostFlags, invite, SEND } from "../../platform/node/network/hosting.ts";
import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";
import { print, warn } from "../../ui/text/output.ts";
import { discardTypeAhead } from "../../ui/text/type-ahead.ts";
import type { RuleFlags } from "../flags.ts";
import { playableRules } from "../rule-choice.ts";

export async function run(flags: RuleFlags & HostFlags & SessionFlags & { first?: boolean }): Promise<void> {
  const invitation = await invite(
    { rules: playableRules(flags), first: flags.first ? "p2" : "p1" },
    withName(flags),
  );
  // The advice comes first, so that 24 rows hold the line, the link and its code.
  warn(...invitation.advice("host with --bind 0.0.0.0"), "", SEND.line);
  print(...invitation.joinLines);
  // Standard output has the join lines alone, for scripts.
  warn(SEND.link, ...invitation.links, ...invitation.qrCode);
  warn("Waiting for the guest… Ctrl-C gives up.");
  process.prependListener("SIGINT", () => process.exit(0));
  const match = await invitation.match;
  if (!flags.agent) await discardTypeAhead();
  await runSession({ type: "play", match }, flags);
}
