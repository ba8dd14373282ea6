import { describe, expect, onTestFinished, test, vi } from "vitest";
import { option } from "../../src/app/menus/form.ts";
import { formScreen } from "../../src/app/menus/menu.ts";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { Keyboard } from "../../src/ui/text/keyboard.ts";
import { Prompt } from "../../src/ui/text/prompt.ts";
import { headless, KEY } from "../support/headless.ts";
import { screenGame } from "../support/screen-game.ts";
import { newScreenPaper } from "../support/screen-paper.ts";
import { screenReplay } from "../support/screen-replay.ts";
import { eventually } from "../support/waiting.ts";

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;
const modes = ({ emulator, input }) => ({ paste: emulator.modes.bracketedPasteMode, raw: input.isRaw });
const [TAKEN, AS_FOUND] = [true, false].map((on) => ({ paste: on, raw: on }));

describe("the keyboard", () => {
  async function heard(...reads) {
    const screen = headless();
    const got = { keys: "", pastes: [] };
    const keyboard = new Keyboard(screen.input, screen.output, {
      keys(text) {
        got.keys += text;
      },
      paste: (text) => got.pastes.push(text),
      end() {},
    });
    keyboard.open();
    await screen.type(...reads);
    keyboard.close();
    return got;
  }

  test("tells a paste from the keys around it, wherever a read ends", async () => {
    const bytes = Buffer.from(`a${pasted("Šárka\r\n\rq\r")}\r`);
    // A read that ends just after the first Esc byte is the Esc key.
    for (let cut = 3; cut < bytes.length; cut++)
      expect(await heard(bytes.subarray(0, cut), bytes.subarray(cut))).toEqual({
        keys: "a\r",
        pastes: ["Šárka q"],
      });
  });

  test("lets no control character through in a paste", async () => {
    expect(await heard(pasted("a\x03\x1b[A\tb"))).toEqual({ keys: "", pastes: ["a\ufffd\ufffd[A b"] });
  });

  test("refuses a paste that is too long, all of it", async () => {
    expect(await heard("\x1b[200~", "a1\r".repeat(5000), "\x1b[201~b")).toEqual({ keys: "b", pastes: [] });
  });

  test("hears Ctrl-C in a paste that never ends", async () => {
    expect(await heard("\x1b[200~a1", KEY.ctrlC)).toEqual({ keys: KEY.ctrlC, pastes: [] });
  });
});

describe("on the full screen", () => {
  test("a paste is typed into a game's line, and only Enter fires", async () => {
    const { screen, display, shots } = screenGame();
    expect(await screen.type(pasted("\r"), pasted("\rb2\r\r"))).toContain("Fire at (B2): b2");
    expect([shots(), modes(screen)]).toEqual([[], TAKEN]);
    await screen.type(KEY.enter);
    display.close();
    await screen.text();
    expect([shots(), modes(screen)]).toEqual([["B2"], AS_FOUND]);
  });

  test("a paste moves no ship and starts no game", async () => {
    const { screen } = screenGame({ place: true });
    const before = await screen.text();
    expect(await screen.type(pasted("s r\r"))).toBe(before);
  });

  test("a replay takes a paste only at its prompt", async () => {
    const { screen } = screenReplay("test/released/hunt.jsonl");
    await screen.type(pasted("half of it"), pasted("f"), ":");
    expect(await screen.type(pasted("goto 5\r"))).toContain(": goto 5");
  });

  test("pasted lines of answers wait for Enter on paper", async () => {
    const { screen, logged, leave } = await newScreenPaper();
    expect(await screen.type(pasted("A1 miss\rB2 hit\r"))).toContain("A1 miss B2 hit");
    expect(logged()).toEqual([]);
    await screen.type(KEY.enter);
    await eventually(() => expect(logged()).toEqual(["A1 miss", "B2 hit"]));
    await leave();
  });

  test("a form takes a paste only in a field of text", async () => {
    const screen = headless();
    const display = fullScreen(screen.input, screen.output, "color");
    onTestFinished(display.close);
    const fields = () => [
      { name: "first", label: "First", options: [option("me"), option("you")] },
      { name: "name", label: "Name" },
    ];
    const submit = vi.fn();
    const page = { title: "Game", lists: [] };
    display.menu(formScreen(new AbortController(), page, { fields, action: () => "Play" }, {}, submit));
    await screen.type(pasted("q \r"), KEY.down, pasted("Ann\rLee\r"), "!", KEY.enter);
    expect(submit.mock.calls).toEqual([[{ first: "me", name: "Ann Lee!" }]]);
  });
});

describe("at a line prompt", () => {
  function prompting() {
    const screen = headless();
    vi.stubEnv("TERM", "xterm");
    vi.spyOn(process, "stdin", "get").mockReturnValue(screen.input);
    vi.spyOn(process, "stdout", "get").mockReturnValue(screen.output);
    const prompt = new Prompt();
    onTestFinished(() => {
      prompt.close();
      vi.restoreAllMocks();
      vi.unstubAllEnvs();
    });
    const asking = new AbortController();
    const line = new Promise((answer) =>
      prompt.converse({ subscribe() {}, signal: asking.signal }, () => ({ text: "Your shot:", answer })),
    );
    return { screen, line: line.finally(() => asking.abort()) };
  }

  test("a paste joins the line, which can be edited until Enter", async () => {
    const { screen, line } = prompting();
    expect((await screen.type(pasted("\ra1\r\rb22\r"), "\x7f")).trim()).toBe("Your shot: a1 b2");
    expect(modes(screen)).toEqual(TAKEN);
    await screen.type(KEY.enter);
    expect(await line).toBe("a1 b2");
  });

  test("Ctrl-D ends the input, and leaves the terminal as it was found", async () => {
    const { screen, line } = prompting();
    await screen.type(KEY.ctrlD);
    expect([await line, modes(screen)]).toEqual([null, AS_FOUND]);
  });
});
