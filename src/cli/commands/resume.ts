import { existsSync } from "node:fs";
import { isPaperLog, latestResumable, resumeFrom } from "../../app/matches/resume.ts";
import { savedPaperGame } from "../../app/paper/paper-game.ts";
import { runSession, type SessionFlags } from "../../app/session.ts";
import { NODE } from "../../platform/node/node-platform.ts";
import { secretsPath } from "../../platform/node/secrets-file.ts";
import { warn } from "../../ui/text/output.ts";

export async function run(file: string | undefined, flags: SessionFlags): Promise<void> {
  const passOver = (reason: string): void => warn(`battle: passing over a game that cannot go on: ${reason}`);
  const path = file ?? latestResumable(passOver).file;
  const isOnPaper = isPaperLog(path);
  if (flags.agent && !existsSync(secretsPath(path)))
    warn("battle: warning: --agent is only for a network game");
  if (flags.opponent && isOnPaper) warn("battle: warning: a game on paper has no --opponent");
  await runSession(
    isOnPaper ? { paper: await savedPaperGame(NODE, path) } : { match: await resumeFrom(path, flags) },
    flags,
  );
}
