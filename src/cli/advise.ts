import { NODE } from "../session/node-platform.ts";
import { newPaperGame } from "../session/paper.ts";
import { withName } from "../session/person.ts";
import { runSession, type SessionFlags } from "../session/session.ts";
import type { RuleFlags } from "./flags.ts";
import { playableRules } from "./rule-choice.ts";

export async function run(flags: RuleFlags & SessionFlags): Promise<void> {
  await runSession(
    { paper: await newPaperGame(NODE, playableRules(flags), flags.save, withName(flags).name) },
    flags,
  );
}
