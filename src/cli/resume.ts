import { existsSync } from "node:fs";
import { secretsPath } from "../disk/secrets-file.ts";
import { NODE } from "../session/node-platform.ts";
import { savedPaperGame } from "../session/paper.ts";
import { isPaperLog, latestResumable, resumeFrom } from "../session/resume.ts";
import { runSession, type SessionFlags } from "../session/session.ts";
import { warn } from "../ui/text/output.ts";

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
