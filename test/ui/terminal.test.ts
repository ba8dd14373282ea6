import { expect, onTestFinished, test, vi } from "vitest";
import { Progress } from "../../src/ui/text/progress.ts";
import { headless } from "../support/headless.ts";
import { screenGame } from "../support/screen-game.ts";

test.each([
  ["CRLF is one Enter", ["banana\r\nb2\r\n"], ["B2"]],
  ["so is a CRLF that two reads share", ["banana\r", "\nb2\n"], ["B2"]],
  ["an arrow may be split between reads", ["\x1b[", "C\x1bO", "B\r"], ["B2"]],
  ["so may a mouse report", ["\x1b[<0;1", ";1Mb2\r"], ["B2"]],
  ["the keypad types digits and Enter", ["c1\x1bOp\x1bOM", "d\x1bO", "w\x1bOM"], ["C10", "D7"]],
])("%s", async (_, reads, fired) => {
  const { screen, shots } = screenGame();
  await screen.type(...reads);
  expect(shots()).toEqual(fired);
});

test.each([
  ["slow moves are shown before their end", 5, true],
  ["quick ones share one frame", 0, false],
])("%s", async (_, msAMove, drawnEarly) => {
  const { screen, game } = screenGame();
  await screen.text();
  let now = performance.now();
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const before = screen.written().length;
  let drawnByReply = !drawnEarly;
  game.subscribe(({ type, player }) => {
    now += msAMove;
    if (type === "shot.fired" && player === "p2") drawnByReply = screen.written().length > before;
  });
  expect(await screen.type("b2\r")).toContain("random fires at");
  expect(drawnByReply).toBe(drawnEarly);
});

test("a progress bar leaves the results that were printed beside it", async () => {
  const screen = headless(80, 10);
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
  vi.useFakeTimers({ toFake: ["Date"] });
  for (const stream of ["stdout", "stderr"]) vi.spyOn(process, stream, "get").mockReturnValue(screen.output);
  const progress = new Progress(3, "logs");
  for (const result of ["one", "two", "three"]) {
    vi.advanceTimersByTime(1000);
    await progress.advance(() => screen.output.write(`${result}\r\n`));
  }
  progress.stop();
  screen.output.write("done");
  expect((await screen.text()).trim()).toBe("one\ntwo\nthree\ndone");
});
