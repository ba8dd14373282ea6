import type { Display } from "../ui/display.ts";
import { colorWanted } from "../ui/text/output.ts";

export function hasFullScreen(plain?: boolean): boolean {
  return !plain && !!process.stdin.isTTY && !!process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Only the full screen loads blessed. */
export async function openDisplay(plain?: boolean): Promise<Display> {
  if (hasFullScreen(plain)) {
    const { fullScreen } = await import("../ui/terminal/display.ts");
    return fullScreen(process.stdin, process.stdout, colorWanted() ? "color" : "monochrome");
  }
  return (await import("../ui/text/display.ts")).lineMode();
}
