import { asksForMark, parseBreakpoint } from "../../debugger/breakpoint.ts";
import { type ShrinkGoal, shrink } from "../../debugger/shrink.ts";
import { meeting, passing, refusedAlike } from "../../debugger/shrink-goals.ts";
import { Refusal } from "../../game/refusal.ts";
import { plural } from "../../game/text.ts";
import { canBeSpoiled } from "../../game/view.ts";
import { faultIn } from "../../log/audit.ts";
import { formatIgnoredFault, parseUpToDamage, type Reading } from "../../log/parse.ts";
import { createWhole, onDisk, readBytes } from "../../platform/node/files.ts";
import { failsOn } from "../../platform/node/testing/failing-command.ts";
import { prepareNewFile } from "../../platform/node/testing/fixture-files.ts";
import { shellWord } from "../../players/bots/launch.ts";
import { print, warn } from "../../ui/text/output.ts";
import { chosenViewer } from "../viewer.ts";

interface Flags {
  readonly out: string;
  readonly keep?: readonly string[];
  readonly while?: string;
  readonly all?: boolean;
}

export async function run(file: string, flags: Flags): Promise<void> {
  const { out } = flags;
  if (out === "-") throw new Refusal("usage", "--out needs the name of a new file");
  const reading = parseUpToDamage(file, readBytes(file));
  const kept = keptGoal(file, reading, flags);
  const goal = flags.while === undefined ? kept : passing(failsOn(flags.while, out), kept);
  if (!goal)
    throw new Refusal(
      "usage",
      `${file} is valid, so say what to keep: add --keep CONDITION or --while COMMAND`,
    );
  prepareNewFile(out);
  const log = await shrink(reading.events, goal);
  if (!log) throw new Refusal("impossible", await whyNotMet(file, reading, flags, kept));
  onDisk("write", out, () => createWhole(out, log.text));
  if (flags.while !== undefined && log.length === 1)
    warn("battle: warning: the command fails on the first event alone, so it may fail on any log");
  const before = reading.events.length + (reading.fault ? 1 : 0);
  print(
    `Wrote ${out}: ${plural(log.length, "event")}, from ${reading.fault ? `the ${before} up to the refused line ${reading.fault.line}` : before}.`,
    `"battle test ${shellWord(out)} --update" makes it a test.`,
  );
}

function keptGoal(file: string, reading: Reading, { keep, all }: Flags): ShrinkGoal | undefined {
  const { state } = reading;
  const fault = faultIn(reading);
  if (!keep) return fault && refusedAlike(reading, fault);
  const breakpoint = parseBreakpoint(keep.join(" "), state.rules);
  if (asksForMark(breakpoint) && canBeSpoiled(state) && !all)
    throw new Refusal("usage", "the game is unfinished, so its grades are hidden: add --all");
  if (reading.fault) warn(`battle: warning: ${formatIgnoredFault(file, reading.fault)}`);
  return meeting(breakpoint, chosenViewer(state, { all }));
}

async function whyNotMet(
  file: string,
  { events }: Reading,
  { keep }: Flags,
  kept?: ShrinkGoal,
): Promise<string> {
  if (!kept || (await kept(events)))
    return `the command does not fail on ${file}: it must exit with an error while the problem is there`;
  return keep
    ? `no valid part of ${file} meets ${keep.join(" ")}: try the condition with "battle replay --break"`
    : `the fault is in how ${file} is written, not in its game: keep the file as it is`;
}
