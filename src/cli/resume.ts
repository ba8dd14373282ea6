import { isPaperLog, savedPaperGame } from "../session/paper.ts";
import { sitAtPaper } from "../session/paper-sitting.ts";
import { latestUnfinished, resumeFrom } from "../session/resume.ts";
import { runSession, type SessionFlags } from "../session/session.ts";

export async function run(file: string | undefined, flags: SessionFlags): Promise<void> {
  const path = file ?? latestUnfinished();
  if (isPaperLog(path)) await sitAtPaper(savedPaperGame(path), flags.plain);
  else await runSession({ match: await resumeFrom(path, flags) }, flags);
}
