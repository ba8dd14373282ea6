import { Narrator } from "../../app/words/words.ts";
import { firstDifference } from "../../debugger/difference.ts";
import type { GameStarted } from "../../game/events.ts";
import { plural } from "../../game/text.ts";
import { safeViewer, seenBy } from "../../game/view.ts";
import { parseReading } from "../../log/parse.ts";
import { readBytes } from "../../platform/node/files.ts";
import { requireIntact } from "../../platform/node/load.ts";
import { print } from "../../ui/text/output.ts";
import { chosenViewer } from "../viewer.ts";

export function run(one: string, other: string, flags: { all?: boolean }): void {
  const logs = [one, other].map((file) => ({ file, ...parseReading(readBytes(file)) }));
  const hasFork = logs.some(({ events }) => (events[0] as GameStarted | undefined)?.forkedFrom);
  // Whether a fork's new fleet matches the hidden one is a secret too.
  const viewers = hasFork && !flags.all ? logs.map(({ state }) => safeViewer(state)) : [];
  const [first, second] = logs.map(({ events }) =>
    events.map((event) => viewers.reduce((seen, viewer) => seenBy(seen, viewer), event)),
  );
  const seq = firstDifference(first, second);
  for (const log of logs) requireIntact(log.file, log, seq);
  if (seq === undefined) {
    print(`The logs are the same in play: ${plural(logs[0].events.length, "event")}.`);
    return;
  }
  print(`The logs first differ at event ${seq}.`);
  for (const { file, events, lines, state } of logs) {
    if (seq >= events.length) {
      print(`${file}: ends after event ${seq - 1}`);
      continue;
    }
    const viewer = chosenViewer(state, flags);
    const event = seenBy(events[seq], viewer);
    print(`${file}:${lines[seq]}: ${new Narrator(state).event(event)}`, `  ${JSON.stringify(event)}`);
  }
  process.exitCode = 1;
}
