import { join } from "../../platform/node/network/hosting.ts";
import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";
import { discardTypeAhead } from "../../ui/text/type-ahead.ts";

export async function run(address: string, flags: SessionFlags & { code: string }): Promise<void> {
  const match = await join(address, withName(flags));
  if (!flags.agent) await discardTypeAhead();
  await runSession({ type: "play", match }, flags);
}
