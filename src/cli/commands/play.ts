import type { Command } from "commander";
import { newMatch } from "../../app/matches/local-match.ts";
import { quote, Refusal } from "../../game/refusal.ts";
import { NODE } from "../../platform/node/node-platform.ts";
import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";
import { defaultOpponent } from "../../players/roster.ts";
import type { RuleFlags } from "../flags.ts";
import { playableRules } from "../rule-choice.ts";

interface Flags extends RuleFlags, SessionFlags {
  readonly first?: boolean;
  readonly level?: number;
  readonly seed?: number;
}

export async function run(flags: Flags, { args }: Command): Promise<void> {
  // As the default command, this one is handed every mistyped name.
  if (args.length > 0)
    throw new Refusal("usage", `there is no command ${quote(args[0])}: "battle --help" lists them`);
  const rules = playableRules(flags);
  const opponent = flags.opponent ?? (flags.level ? `level-${flags.level}` : defaultOpponent(flags.rules));
  const match = await newMatch(
    NODE,
    { rules, first: flags.first ? "p2" : "p1", seed: flags.seed },
    opponent,
    withName(flags),
  );
  await runSession({ type: "play", match }, flags);
}
