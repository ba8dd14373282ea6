import { orThrow } from "../core/refusal.ts";
import { parseAddress } from "../net/address.ts";
import { joinGame } from "../net/meet.ts";
import { playRemote, prepare, type RemoteFlags } from "./remote.ts";

export async function run(typed: string, flags: RemoteFlags & { code: string }): Promise<void> {
  const address = orThrow(parseAddress(typed));
  const { program, ...side } = await prepare(flags, "Guest");
  await playRemote(await joinGame({ ...side, address, code: flags.code }), program, flags);
}
