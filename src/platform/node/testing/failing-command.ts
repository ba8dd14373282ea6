/** Runs a user's command on trial logs, for `shrink --while`. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { quote, Refusal } from "../../../game/refusal.ts";
import { shellWord } from "../../../players/bots/launch.ts";
import { onDisk } from "../files.ts";

/** The exit codes with which shells say that they could not start a command. */
const NOT_STARTED = [126, 127, 9009];

/** Tells whether the command fails on a log. The log's path replaces each `{}`, or else is added at the end. */
export function failsOn(command: string, name: string): (log: string) => Promise<boolean> {
  if (command.trim() === "") throw new Refusal("usage", '--while needs a command, as in "node check.js {}"');
  const folder = onDisk("write", tmpdir(), () => mkdtempSync(join(tmpdir(), "battle-shrink-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, basename(name));
  const line = (command.includes("{}") ? command : `${command} {}`).replace(/(["']?)\{\}\1/g, () =>
    shellWord(file),
  );
  return async (log) => {
    onDisk("write", file, () => writeFileSync(file, log));
    const [code] = await once(spawn(line, { shell: true, stdio: "ignore" }), "exit");
    if (NOT_STARTED.includes(code))
      throw new Refusal(
        "usage",
        `${quote(command)} could not be started: check its name and that it is executable`,
      );
    return code !== 0;
  };
}
