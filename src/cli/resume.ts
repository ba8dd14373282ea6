import { latestUnfinished, resumeFrom } from "../session/resume.ts";
import { runSession, type SessionFlags } from "../session/session.ts";

export async function run(file: string | undefined, flags: SessionFlags): Promise<void> {
  await runSession({ match: await resumeFrom(file ?? latestUnfinished(), flags) }, flags);
}
