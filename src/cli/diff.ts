import { plural } from "../core/text.ts";
import { firstDifference } from "../replay/difference.ts";
import { print } from "../ui/text/output.ts";
import { Narrator } from "../ui/words.ts";
import { loadLog } from "./load.ts";

export function run(...[one, other]: [string, string]): void {
  const logs = [one, other].map((file) => ({ file, ...loadLog(file) }));
  const seq = firstDifference(logs[0].events, logs[1].events);
  if (seq === undefined) {
    print(`The logs are the same in play: ${plural(logs[0].events.length, "event")}.`);
    return;
  }
  print(`The logs first differ at event ${seq}.`);
  for (const { file, events, lines, state } of logs) {
    const event = events[seq];
    if (event)
      print(`${file}:${lines[seq]}: ${new Narrator(state).event(event)}`, `  ${JSON.stringify(event)}`);
    else print(`${file}: ends after event ${seq - 1}`);
  }
  process.exitCode = 1;
}
