import { newPaperGame } from "../../app/paper/paper-game.ts";
import { NODE } from "../../platform/node/node-platform.ts";
import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";
import type { RuleFlags } from "../flags.ts";
import { playableRules } from "../rule-choice.ts";

export async function run(flags: RuleFlags & SessionFlags): Promise<void> {
  await runSession(
    {
      type: "advise",
      paper: await newPaperGame(NODE, playableRules(flags), flags.save, withName(flags).name),
    },
    flags,
  );
}
