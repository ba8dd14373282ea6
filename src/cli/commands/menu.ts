import { withName } from "../../platform/node/person.ts";
import { runSession, type SessionFlags } from "../../platform/node/run-session.ts";

export function run(flags: SessionFlags): Promise<void> {
  return runSession({ type: "home" }, withName(flags));
}
