import { existsSync } from "node:fs";
import { NODE } from "../../platform/node/node-platform.ts";
import { latestResumable, resumeFrom } from "../../platform/node/resume.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";
import { secretsPath } from "../../platform/node/secrets-file.ts";
import { warn } from "../../ui/text/output.ts";

export async function run(file: string | undefined, flags: SessionFlags): Promise<void> {
  const passOver = (reason: string): void => warn(`battle: passing over a game that cannot go on: ${reason}`);
  const path = file ?? latestResumable(passOver).file;
  if (flags.agent && !existsSync(secretsPath(path)))
    warn("battle: warning: --agent is only for a network game");
  const game = await resumeFrom(NODE, path, flags);
  if (flags.opponent && "live" in game) warn("battle: warning: a game on paper has no --opponent");
  await runSession("live" in game ? { type: "advise", paper: game } : { type: "play", match: game }, flags);
}
