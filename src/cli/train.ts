import { Refusal } from "../core/refusal.ts";
import { dailyMatch } from "../session/daily-match.ts";
import { NODE } from "../session/node-platform.ts";
import { personHere, withName } from "../session/person.ts";
import { runSession, type SessionFlags } from "../session/session.ts";

export async function run({ daily, ...flags }: SessionFlags & { daily?: true | string }): Promise<void> {
  if (daily === undefined && flags.save)
    throw new Refusal("usage", "only the daily game has a log to save: add --daily, or leave out --save");
  if (daily === undefined) return runSession({ menu: "train" }, withName(flags));
  const match = await dailyMatch(
    NODE,
    personHere(withName(flags).name),
    daily === true ? undefined : daily,
    flags.save,
  );
  await runSession({ match }, flags);
}
