import { waitFor } from "xstate";
import { execute } from "../../replay/commands.ts";
import type { Debugger } from "../../replay/debugger.ts";
import { flowed, type Line } from "../line.ts";
import {
  changeLines,
  eventLine,
  faultLines,
  phaseItems,
  remarkLines,
  replayHelp,
  viewerName,
} from "../replay-words.ts";
import { sceneOf } from "../scene.ts";
import { Narrator } from "../words.ts";
import { sceneLines } from "./maps.ts";
import { outputWidth, print, printJson } from "./output.ts";
import type { Prompt } from "./prompt.ts";

const UNWRAPPED = 4000;

/** The debugger as a dialogue. It returns when the debugger is closed or forked. */
export async function replayByLine(session: Debugger, prompt: Prompt): Promise<void> {
  const { modes } = session;
  let shown = "";
  const showIfMoved = (): void => {
    const place = `${session.cursor} ${session.viewer}`;
    if (place !== shown) print(...momentLines(session));
    shown = place;
  };

  print('Type next, prev, goto N or break CONDITION; "help" lists the rest.');
  showIfMoved();
  if (session.cursor < session.events.length - 1) print(...faultLines(session, UNWRAPPED));
  modes.subscribe(showIfMoved);
  while (modes.getSnapshot().status === "active") {
    const line = await prompt.ask("replay>");
    // With nothing more to read, a live game is still watched to its end.
    if (line === null && session.options.following) await waitFor(modes, () => isSettled(session));
    const word = line?.trim().toLowerCase();
    if (word === "help" || word === "?") print(...replayHelp(false));
    else if (word === "event") {
      printJson(session.moment.event);
      print(...changeLines(session));
    } else {
      const remark = execute(session, line ?? "quit");
      showIfMoved();
      if (remark) print(remark);
      await waitFor(modes, ({ value, context }) => value !== "playing" || context.cursor === context.last);
    }
  }
}

function isSettled({ timeline, fault }: Debugger): boolean {
  return fault !== undefined || timeline[timeline.length - 1].state.winner !== null;
}

function momentLines(session: Debugger): Line[] {
  const { moment, cursor, events, viewer } = session;
  const { state } = moment;
  return [
    [],
    [
      `Event ${cursor} of ${events.length - 1}, ${viewerName(session)}: `,
      ...eventLine({ ...moment, event: { ...moment.event, note: undefined } }, new Narrator(state)),
    ],
    ...remarkLines(session, UNWRAPPED),
    ...flowed(phaseItems(state.phase), outputWidth(), " "),
    ...sceneLines(sceneOf(state, viewer), state.rules, outputWidth()),
    ...(cursor === events.length - 1 ? faultLines(session, UNWRAPPED) : []),
  ];
}
