import { runSession, type SessionFlags } from "../../app/session.ts";
import { withName } from "../../platform/node/person.ts";

export function run(flags: SessionFlags): Promise<void> {
  return runSession({ menu: "home" }, withName(flags));
}
