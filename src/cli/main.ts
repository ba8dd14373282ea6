import { constants } from "node:os";
import { CommanderError } from "commander";
import { Refusal } from "../game/refusal.ts";
import { refusalOf } from "../platform/node/files.ts";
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

process.on("uncaughtException", fail);
// A reader that has gone, as in `battle | head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "EPIPE" ? process.exit() : fail(refusalOf("write", "the output", error)),
);
process.stderr.on("error", () => {});
// Going through `exit` runs the hooks that restore the terminal and stop bots.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(
    signal,
    () => (signal === "SIGINT" && interrupt()) || process.exit(128 + constants.signals[signal]),
  );
}

buildProgram().parseAsync().catch(fail);
