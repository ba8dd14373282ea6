import { describe, expect, test } from "vitest";
import { KEY } from "../support/headless.ts";
import { given } from "../support/log-builder.ts";
import { resumedSession } from "../support/screen-session.ts";

const BACKSPACE = "\x7f";

async function goingOn(log, flags = {}) {
  const screen = await resumedSession(log, flags);
  await screen.shows(/Fire at|Your shot/);
  const fired = () =>
    screen
      .logged()
      .slice(log.events.length)
      .filter(({ type, player }) => type === "shot.fired" && player === "p1")
      .map(({ square }) => square);
  return { screen, fired };
}

describe("a shot at proven water", () => {
  const besideWreck = () => given({ p2: "A1-A2 D3-D5", gap: "all", turns: "solo" }).shoot("A1 A2");

  test("is questioned once on the full screen", async () => {
    const { screen, fired } = await goingOn(besideWreck());
    expect(await screen.type("b1\r")).toContain("The rules prove that no ship is at B1.");
    await screen.type("b2\r");
    expect(fired()).toEqual([]);
    await screen.type(KEY.enter, "c5\r");
    expect(fired()).toEqual(["B2", "C5"]);
  });

  test("is only remarked on in line mode", async () => {
    const { screen, fired } = await goingOn(besideWreck(), { plain: true });
    expect(await screen.type("b1\n")).toContain("The rules prove that no ship is at B1.");
    expect(fired()).toEqual(["B1"]);
  });
});

describe("a salvo", () => {
  const ofThree = () => given({ turns: "salvo", shots: 3 });

  test("that was left half chosen says why Backspace takes nothing back", async () => {
    const { screen } = await goingOn(ofThree().fire("A1"));
    expect(await screen.type(BACKSPACE)).toContain("cannot be taken back");
  });

  test("gives a square back to Backspace, or when it is chosen again", async () => {
    const { screen, fired } = await goingOn(ofThree());
    expect(await screen.type("a1 b2\r", BACKSPACE)).toContain("B2 is taken back");
    expect(await screen.type("c3\r", KEY.up, KEY.up, KEY.left, KEY.left, KEY.enter)).toContain(
      "A1 is taken back",
    );
    expect(fired()).toEqual([]);
    await screen.type("d4 d5\r");
    expect(fired()).toEqual(["C3", "D4", "D5"]);
  });

  test("gives a square back to undo in line mode, until it is fired", async () => {
    const { screen, fired } = await goingOn(ofThree(), { plain: true });
    expect(await screen.type("a1\nb2\nundo\nc3 d4\nundo\n")).toContain("nothing to take back");
    expect(fired()).toEqual(["A1", "C3", "D4"]);
  });

  test.each([
    ["a1 b2 c3 d4", "That is 4 squares, and you have 3 shots"],
    ["a1 b2 a1", "A1 is in this salvo already"],
  ])("takes none of %s", async (typed, advice) => {
    const { screen } = await goingOn(ofThree());
    expect(await screen.type(`${typed}\r`)).toMatch(new RegExp(`${advice}.*3 left\\)`, "s"));
  });

  test("keeps its chosen squares when the person leaves", async () => {
    const { screen, fired } = await goingOn(ofThree());
    await screen.type("a1 b2\r");
    await screen.leave();
    expect(fired()).toEqual(["A1", "B2"]);
  });
});
