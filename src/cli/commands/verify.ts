import { STYLE } from "../../app/words/line.ts";
import type { Player } from "../../game/events.ts";
import { asRefusal, type RefusalCode } from "../../game/refusal.ts";
import type { Phase } from "../../game/state.ts";
import { plural } from "../../game/text.ts";
import { faultIn } from "../../log/audit.ts";
import { formatFault, parseReading } from "../../log/parse.ts";
import { readBytes } from "../../platform/node/files.ts";
import { logsAt } from "../../platform/node/find-logs.ts";
import { mendingAdvice } from "../../platform/node/load.ts";
import { print, printJson, warn } from "../../ui/text/output.ts";
import { Progress } from "../../ui/text/progress.ts";

type Verdict =
  | { file: string; ok: true; events: number; phase: Phase; winner: Player | null }
  | { file: string; ok: false; line: number; code: RefusalCode; message: string };

export async function run(paths: string[], flags: { json?: boolean }): Promise<void> {
  const files = paths.flatMap(logsAt);
  const progress = new Progress(files.length, "logs");
  let failed = 0;
  for (const file of files) {
    const verdict = verify(file, !flags.json);
    if (!verdict.ok) {
      failed++;
      process.exitCode = 1;
    }
    await progress.advance(() => (flags.json ? printJson(verdict) : report(verdict)));
  }
  progress.stop();
  if (files.length > 1 && !flags.json) warn(`${plural(files.length, "log")} checked, ${failed} failed`);
}

function verify(file: string, withAdvice: boolean): Verdict {
  try {
    const reading = parseReading(readBytes(file));
    const fault = faultIn(reading);
    const advice = withAdvice ? mendingAdvice(file, reading) : "";
    if (fault)
      return { file, ok: false, line: fault.line, code: fault.code, message: fault.message + advice };
    return {
      file,
      ok: true,
      events: reading.events.length,
      phase: reading.state.phase,
      winner: reading.state.winner,
    };
  } catch (error) {
    return { file, ok: false, line: 0, ...asRefusal(error).toJSON() };
  }
}

function report(verdict: Verdict): void {
  if (verdict.ok) {
    const ending = verdict.winner ? `won by ${verdict.winner}` : `unfinished, in the ${verdict.phase} phase`;
    print([`${verdict.file}: `, ["ok", STYLE.good], `, ${plural(verdict.events, "event")}, ${ending}`]);
  } else {
    warn([
      verdict.line > 0 ? formatFault(verdict.file, verdict) : verdict.message,
      [` [${verdict.code}]`, STYLE.bad],
    ]);
  }
}
