import type { TerminalDisplay } from "../app/display.ts";
import { terminalInk } from "./text/output.ts";

export interface DisplayFlags {
  readonly plain?: boolean;
  readonly mouse?: boolean;
}

export function hasFullScreen(plain?: boolean): boolean {
  return !plain && !!process.stdin.isTTY && !!process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Only the full screen loads blessed. */
export async function openDisplay({ plain, mouse }: DisplayFlags): Promise<TerminalDisplay> {
  if (hasFullScreen(plain)) {
    const { fullScreen } = await import("./terminal/display.ts");
    return fullScreen(process.stdin, process.stdout, terminalInk(), mouse);
  }
  return (await import("./text/display.ts")).lineMode();
}
