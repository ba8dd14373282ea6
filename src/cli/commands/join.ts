import { Refusal } from "../../game/refusal.ts";
import { parseHostLink } from "../../net/address.ts";
import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";
import { discardTypeAhead } from "../../ui/text/type-ahead.ts";

export async function run(given: string, flags: SessionFlags & { code?: string }): Promise<void> {
  const [address, code] = (!flags.code && parseHostLink(given)) || [given, flags.code];
  if (code === undefined) return joinClub(given, flags);
  const { join } = await import("../../platform/node/network/hosting.ts");
  const match = await join(address, withName({ ...flags, code }));
  if (!flags.agent) await discardTypeAhead();
  await runSession({ type: "play", match }, flags);
}

async function joinClub(link: string, flags: SessionFlags): Promise<void> {
  if (!/^\s*https?:\/\//i.test(link))
    throw new Refusal(
      "usage",
      "a host's game needs --code, and a club's link starts with http:// or https://",
    );
  const { agent } = flags;
  if (agent)
    await (await import("../../platform/node/club/club-bot.ts")).runClubBot(link, { ...flags, agent });
  else await (await import("../../platform/node/club/terminal-club.ts")).visitClub(link, flags);
}
