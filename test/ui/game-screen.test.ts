import { describe, expect, test } from "vitest";
import { squaresOf } from "../../src/game/board/ship.ts";
import { formatSquare } from "../../src/game/board/square.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { mapsOf } from "../../src/game/state.ts";
import { KEY } from "../support/headless.ts";
import { screenGame } from "../support/screen-game.ts";

describe("firing", () => {
  test("by typing, by arrows and by a click", async () => {
    const { screen, shots } = screenGame();
    await screen.type("b 2\r", KEY.right, KEY.down, KEY.enter);
    const lines = await screen.lines();
    await screen.click(
      lines[2].lastIndexOf("7"),
      lines.findIndex((line) => line.includes("│ E")),
    );
    expect(shots()).toEqual(["B2", "C3", "E7"]);
  });

  test("keeps every shot of a paste, and keys that arrive with a click", async () => {
    const { screen, shots } = screenGame();
    await screen.type("a1\ra2\r\x1b[<0;1;1Ma3\r");
    expect(shots()).toEqual(["A1", "A2", "A3"]);
  });

  test("fires the shots of a paste before its resignation", async () => {
    const { screen, shots, game, ended } = screenGame();
    await screen.type("a1\ra2\ra3\ra4\rresign\r");
    await ended;
    expect([shots(), game.state.reason]).toEqual([["A1", "A2", "A3", "A4"], "resigned"]);
  });

  test.each([
    ["a1", "You have already fired at A1"],
    ["z1", "rows run from A to J"],
    ["a11", "columns run from 1 to 10"],
    ["banana", '"banana" is not a square'],
  ])("%s gets advice and another try", async (typed, advice) => {
    const { screen, shots } = screenGame();
    expect(await screen.type("a1\r", `${typed}\r`)).toContain(advice);
    await screen.type("j0\r");
    expect(shots()).toEqual(["A1", "J10"]);
  });

  test("q5 is a square where row Q exists", async () => {
    const { screen, shots } = screenGame({ rules: PRESETS.close });
    await screen.type("q5\r");
    expect(shots()).toEqual(["Q5"]);
  });
});

describe("the screen", () => {
  test("shows the fold of the log, and nothing of the enemy's fleet", async () => {
    const { screen, game } = screenGame();
    await screen.type("a1\rc4\re5\r");
    const drawn = (await screen.lines()).slice(3, 13).map((line) => line.replace(/[^.*OxX?]/g, ""));
    const { own, radar } = mapsOf(game.state, "p1");
    expect(drawn).toEqual(own.map((row, index) => row + radar[index]));
  });

  test("fits both 20x20 maps and the prompt in 80x24", async () => {
    const lines = await screenGame({ rules: PRESETS.close }).screen.lines();
    expect(lines[2]).toContain("12345 67890 12345 67890    12345 67890 12345 67890");
    expect(lines[22]).toMatch(/^T ([.*]{5} ){4} T (\.{5} ?){4}/);
    expect(lines[23]).toContain("Fire at");
  });

  test("grows with the window, and scrolls a board that cannot fit", async () => {
    const { screen } = screenGame({ rules: { ...PRESETS.classic, rows: 50, columns: 50 } });
    expect(await screen.text()).not.toContain("AX ");
    expect(await screen.type("ax50")).toContain("AX ");
    expect(await screen.resize(240, 70)).toMatch(/ A( [.*]){50}/);
  });

  test.each([
    [1, 1],
    [20, 5],
    [40, 12],
    [79, 23],
  ])("survives a window of %ix%i", async (...size) => {
    const { screen, shots } = screenGame({ size });
    await screen.type("?", "x", "a1\r");
    expect(shots()).toEqual(["A1"]);
  });

  test("uses no colour under NO_COLOR, and still marks the last shot", async () => {
    const { screen } = screenGame({ ink: "monochrome" });
    expect(await screen.type("a1\r")).toMatch(/\[[Ox]\]/);
    expect(screen.written()).not.toMatch(/[[;](3[0-8]|4[0-8]|9[0-7])[;m]/);
  });

  test("keeps a name as text", async () => {
    const { screen } = screenGame({ name: "\x1b]0;x\x07{red-fg}\u202e" });
    expect(await screen.text()).toContain("{red-fg}");
    expect(screen.written()).not.toContain("\x1b]0;x");
    expect(screen.written()).not.toContain("\u202e");
  });

  test("has a help overlay", async () => {
    const { screen } = screenGame();
    expect(await screen.type("?")).toContain("any key closes it");
    expect(await screen.type(KEY.escape)).not.toContain("any key closes it");
  });
});

describe("ending", () => {
  test.each(["q\r", "QUIT\r", KEY.ctrlC, KEY.ctrlD])(
    "%j leaves, and the terminal is put back",
    async (keys) => {
      const { screen, display, ended, game } = screenGame();
      await screen.type(keys);
      await ended;
      display.close();
      await screen.lines();
      expect(game.state.winner).toBeNull();
      expect([
        screen.input.isRaw,
        screen.emulator.buffer.active.type,
        screen.emulator.modes.mouseTrackingMode,
      ]).toEqual([false, "normal", "none"]);
    },
  );

  test("a win shows the score and offers a rematch", async () => {
    const { screen, game, ended, rematches } = screenGame();
    await screen.lines();
    await screen.type(
      game.state.sides.p2.ocean.ships
        .flatMap(squaresOf)
        .map((square) => `${formatSquare(square)}\r`)
        .join(""),
    );
    await ended;
    expect(await screen.text()).toContain("You: 18 shots, 18 hits, 100% accuracy");
    await screen.type("R");
    expect(rematches).toHaveBeenCalledOnce();
  });

  test("a loss reveals the enemy's fleet", async () => {
    const { screen, game } = screenGame();
    await screen.type("a1\r", "resign\r");
    const enemySide = (await screen.lines()).slice(3, 13).map((line) => line.slice(41));
    expect(enemySide.join("").match(/\*/g)).toHaveLength(18 - game.state.sides.p1.hits);
  });
});

test("placing by hand moves and turns a ship, and starts only with a legal fleet", async () => {
  const { screen, game } = screenGame({
    place: true,
    rules: { ...PRESETS.classic, rows: 4, columns: 4, fleet: [2, 2] },
  });
  await screen.lines();
  const toCorner = KEY.up.repeat(3) + KEY.left.repeat(3);
  expect(await screen.type(toCorner, "\t", toCorner, KEY.enter)).toContain("overlaps");
  expect(game.state.sides.p1.placed).toBe(false);
  await screen.type(KEY.down.repeat(2), " ", KEY.enter);
  expect(game.events[1].ships.map(({ square }) => square)).toEqual(["A1", "C1"]);
});
