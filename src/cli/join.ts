import { orThrow } from "../core/refusal.ts";
import { parseAddress } from "../net/address.ts";
import { joinGame } from "../net/meet.ts";
import { prepareSide, remoteMatch } from "../session/remote-match.ts";
import { runSession, type SessionFlags } from "../session/session.ts";
import { discardTypeAhead } from "../ui/text/type-ahead.ts";

export async function run(typed: string, flags: SessionFlags & { code: string }): Promise<void> {
  const address = orThrow(parseAddress(typed));
  const { program, ...side } = await prepareSide(flags, "Guest");
  const guest = await joinGame({ ...side, address, code: flags.code });
  if (!program) await discardTypeAhead();
  await runSession({ match: remoteMatch(guest, program, flags) }, flags);
}
