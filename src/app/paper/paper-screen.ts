import { createActor, toPromise } from "xstate";
import { paperMachine } from "../../../machines/paper.ts";
import type { Navigation, PaperOpened } from "../navigation.ts";
import type { Scope } from "../scope.ts";
import { screenOf } from "../screen.ts";
import { paperView } from "./paper-view.ts";

/** The work of the app's `paper` state. On every way out, earlier lines are logged first, and then the log is closed. */
export async function showPaper({ cause, platform, display, signal, go }: Scope): Promise<void> {
  const { paper } = cause as PaperOpened;
  const actor = createActor(paperMachine, { input: { paper, platform, isScripted: display.isScripted } });
  const leave = (to: Navigation): void =>
    void (actor.getSnapshot().status === "active" && actor.send({ type: "leave", to }));
  signal.addEventListener("abort", () => leave({ type: "quit" }));
  display.paper(screenOf(actor.start(), paperView, { signal, go: leave }));
  const next = await toPromise(actor).finally(() => {
    paper.live.close();
    paper.log.close();
  });
  go(next);
}
