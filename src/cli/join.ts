import { join } from "../session/hosting.ts";
import { withName } from "../session/person.ts";
import { runSession, type SessionFlags } from "../session/session.ts";
import { discardTypeAhead } from "../ui/text/type-ahead.ts";

export async function run(address: string, flags: SessionFlags & { code: string }): Promise<void> {
  const match = await join(address, withName(flags));
  if (!flags.agent) await discardTypeAhead();
  await runSession({ match }, flags);
}
