import { newPaperGame } from "../session/paper.ts";
import { sitAtPaper } from "../session/paper-sitting.ts";
import type { RuleFlags } from "./flags.ts";
import { playableRules } from "./rule-choice.ts";

export async function run(flags: RuleFlags & { save?: string; plain?: boolean }): Promise<void> {
  await sitAtPaper(newPaperGame(playableRules(flags), flags.save), flags.plain);
}
