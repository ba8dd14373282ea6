import { spawn } from "node:child_process";
import { WEB_PORT } from "../../net/port.ts";
import { servePage, webPage } from "../../platform/node/web-page.ts";
import { type OutFlags, writeExport } from "../../platform/node/write-export.ts";
import { print, warn } from "../../ui/text/output.ts";

interface Flags extends OutFlags {
  readonly port?: number;
  readonly open: boolean;
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

export async function run(file: string | undefined, flags: Flags): Promise<void> {
  const text = webPage(file, flags.out === undefined);
  if (flags.out !== undefined) return writeExport(text, flags);
  const port = await servePage(text, flags.port);
  const link = `http://127.0.0.1:${port}/`;
  print(link);
  if (flags.port === undefined && port !== WEB_PORT)
    warn(`Port ${WEB_PORT} is busy. A browser keeps games by port, so those played there are not here.`);
  warn("Games are kept in the browser. Ctrl-C stops serving the page.");
  process.prependListener("SIGINT", () => process.exit(0));
  if (flags.open) openInBrowser(link);
}

function openInBrowser(link: string): void {
  const giveUp = (): void => warn("No browser could be started: open the link yourself.");
  spawn(process.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open"), [link], {
    stdio: "ignore",
    detached: true,
  })
    .on("error", giveUp)
    // Explorer's exit code is 1 when all is well.
    .on("exit", (code) => code && process.platform !== "win32" && giveUp())
    .unref();
}
