import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { interpret } from "../../src/app/replay/commands.ts";
import { damageView } from "../../src/app/replay/damage-view.ts";
import { replayScreen } from "../../src/app/replay/replay-screen.ts";
import { Debugger } from "../../src/debugger/debugger.ts";
import { Mending } from "../../src/debugger/mending.ts";
import { parseReading } from "../../src/log/parse.ts";
import { oddsFrom } from "../../src/odds/odds.ts";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { headless } from "./headless.ts";

export function debugging(file, options = {}) {
  const text = options.text ?? readFileSync(file);
  return new Debugger(parseReading(text), {
    file,
    viewer: "all",
    mending: new Mending(String(text)),
    ...options,
  });
}

/** The replay's view model. `run` takes commands with ";" between them, and returns the last one's remark. */
export function replaying(file, { isDialogue = true, ...options } = {}) {
  const session = debugging(file, options);
  const leaving = new AbortController();
  const went = [];
  const scope = {
    go: (next) => went.push(next),
    signal: leaving.signal,
    isDialogue,
    findOdds: async (...asked) => oddsFrom(...asked),
  };
  const replay = replayScreen({ session, interpret, damageView, forkFlags: {} }, scope);
  onTestFinished(() => leaving.abort());
  const run = (commands) => {
    for (const line of commands.split(";")) replay.send({ type: "command", line });
    return replay.view().remark;
  };
  return { session, replay, view: replay.view, run, went };
}

/** The debugger on a headless terminal. */
export function screenReplay(file, { size = [80, 24], ...options } = {}) {
  const screen = headless(...size);
  const display = fullScreen(screen.input, screen.output, "color");
  const opened = replaying(file, { ...options, isDialogue: false });
  onTestFinished(display.close);
  display.replay(opened.replay);
  /** Finishes the review at once. */
  const review = () => {
    opened.session.grading.finishReview();
    opened.replay.send({ type: "dismiss" });
  };
  return { ...opened, screen, review };
}
