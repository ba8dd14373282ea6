import { join, type SideFlags } from "../session/hosting.ts";
import { runSession, type SessionFlags } from "../session/session.ts";
import { discardTypeAhead } from "../ui/text/type-ahead.ts";

export async function run(
  address: string,
  flags: SideFlags & SessionFlags & { code: string },
): Promise<void> {
  const match = await join(address, flags);
  if (!flags.agent) await discardTypeAhead();
  await runSession({ match }, flags);
}
