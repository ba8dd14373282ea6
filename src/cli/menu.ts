import { withName } from "../session/person.ts";
import { runSession, type SessionFlags } from "../session/session.ts";

export function run(flags: SessionFlags): Promise<void> {
  return runSession({ menu: "home" }, withName(flags));
}
