import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { Debugger } from "../../src/debugger/debugger.ts";
import { parseReading } from "../../src/log/parse.ts";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { headless } from "./headless.ts";

export function debugging(file, options = {}) {
  return new Debugger(parseReading(options.text ?? readFileSync(file)), { file, viewer: "all", ...options });
}

/** The debugger on a headless terminal. */
export function screenReplay(file, { size = [80, 24], ...options } = {}) {
  const screen = headless(...size);
  const display = fullScreen(screen.input, screen.output, "color");
  const session = debugging(file, options);
  onTestFinished(() => {
    session.modes.stop();
    display.close();
  });
  return { screen, session, ending: display.replay(session) };
}
