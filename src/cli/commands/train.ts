import { dailyMatch } from "../../app/matches/daily-match.ts";
import { Refusal } from "../../game/refusal.ts";
import { NODE } from "../../platform/node/node-platform.ts";
import { personHere, withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";

export async function run({ daily, ...flags }: SessionFlags & { daily?: true | string }): Promise<void> {
  if (daily === undefined && flags.save)
    throw new Refusal("usage", "only the daily game has a log to save: add --daily, or leave out --save");
  if (daily === undefined) return runSession({ type: "train" }, withName(flags));
  const match = await dailyMatch(
    NODE,
    personHere(withName(flags).name),
    daily === true ? undefined : daily,
    flags.save,
  );
  await runSession({ type: "play", match }, flags);
}
