import { fstatSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { CommanderError } from "commander";
import { Refusal } from "../game/refusal.ts";
import { diskRefusal } from "../platform/node/files.ts";
import { warn } from "../ui/text/output.ts";
import { interrupt } from "./interrupt.ts";
import { buildProgram } from "./program.ts";

/** Every failure ends here, as one message and an exit code. */
function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  // Last among the exit hooks, so that the message lands on a terminal that has been restored.
  process.on("exit", () =>
    warn(
      `battle: ${error instanceof Refusal ? "" : "unexpected error: "}${error instanceof Error ? error.message : error}`,
    ),
  );
  process.exit(error instanceof Refusal && error.code === "usage" ? 2 : 1);
}

function failToPrint(error: NodeJS.ErrnoException): never {
  // A reader that has gone, as in `battle | head`, is no error.
  return error.code === "EPIPE" ? process.exit() : fail(diskRefusal("write", "the output", error));
}

/** Node writes to a file once, and ignores how much a full disk took. `writeFileSync` writes all, or throws. */
function printToFile(chunk: Buffer, _encoding: string, done: () => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    failToPrint(error as NodeJS.ErrnoException);
  }
  done();
}

process.on("uncaughtException", fail);
process.stdout.on("error", failToPrint);
const output = fstatSync(process.stdout.fd);
if (!process.stdout.isTTY && !output.isFIFO() && !output.isSocket()) process.stdout._write = printToFile;
process.stderr.on("error", () => {});
// Going through `exit` runs the hooks that restore the terminal and stop bots.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => interrupt(signal) || process.exit(128 + constants.signals[signal]));
}

buildProgram().parseAsync().catch(fail);
