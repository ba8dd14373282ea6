import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Refusal } from "../../src/game/refusal.ts";
import { playedGame } from "../support/played-game.ts";
import { smallRules } from "../support/rules.ts";
import { until } from "../support/waiting.ts";

const choose = (...squares) => ({ type: "aim.choose", squares });
const LIFT = { type: "liftCurtain" };
const SALVO = smallRules({ turns: "salvo", shots: 5 });

describe("the curtain", () => {
  async function twoPeople(options) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const played = await playedGame({ rules: smallRules(), agent: "human", name: "Red", ...options });
    const after = (ms, ...intents) => {
      vi.advanceTimersByTime(ms);
      return played.send(...intents);
    };
    await after(800, LIFT);
    await after(200);
    return { ...played, after };
  }

  test("has a view with no fleet in it", async () => {
    const { send } = await twoPeople();
    const view = await send(choose("A1"));
    expect(view).toMatchObject({ phase: "curtain", next: "Red", mayLift: false });
    expect(view.waters.tiles.join()).not.toContain("*");
    expect(JSON.stringify(view)).not.toMatch(/horizontal|vertical/);
  });

  test.each([
    ["a doubled Enter after a shot", {}, choose("A1"), 120],
    ["a second tap where Ready was", { place: true }, { type: "place" }, 600],
  ])("stays down at %s", async (_, options, move, gap) => {
    const { send, after } = await twoPeople(options);
    await send(move);
    await after(gap, LIFT);
    expect((await after(5000)).phase).toBe("curtain");
    await send(LIFT);
    expect((await after(200)).phase).toBe(options.place ? "placing" : "aiming");
  });

  test("stays down while a key is held", async () => {
    const { send, after } = await twoPeople();
    await send(choose("A1"));
    for (let repeat = 0; repeat < 60; repeat++) await after(50, LIFT);
    expect((await after(5000)).phase).toBe("curtain");
  });

  test("takes no shot while it rises", async () => {
    const { send, after, game } = await twoPeople();
    await send(choose("A1"));
    await after(800, LIFT);
    await after(120, choose("B1"));
    expect((await after(200)).phase).toBe("aiming");
    expect(game.state.sides.p2.shots).toBe(0);
  });
});

describe("leaving", () => {
  test("in the middle of a salvo that is being stored fires all of it first", async () => {
    const store = { append: () => new Promise((resolve) => setTimeout(resolve, 1)) };
    const { screen, app, shots } = await playedGame({ rules: SALVO, store });
    await until(() => screen.view().phase === "aiming");
    screen.send(choose("A1", "A2", "A3", "B1", "B2"));
    app.send({ type: "browse" });
    await until(() => app.getSnapshot().matches("pastGames"));
    expect(shots()).toEqual(["A1", "A2", "A3", "B1", "B2"]);
  });

  test("fires half a salvo, closes the game and lets the opponent go", async () => {
    const { screen, send, settled, app, game, match, shots } = await playedGame({ rules: SALVO });
    await send(choose("A1", "B2"));
    screen.go({ type: "home" });
    await settled();
    expect([shots(), game.closed, app.getSnapshot().value]).toEqual([["A1", "B2"], true, "home"]);
    expect(match.dismiss).toHaveBeenCalledOnce();
  });

  test("by a store's failure reports it", async () => {
    const error = new Refusal("unwritable", "the disk is full");
    const store = { append: ([{ type }]) => (type === "shot.fired" ? Promise.reject(error) : undefined) };
    const { send, app } = await playedGame({ store });
    await send(choose("A1"));
    expect(app.getSnapshot()).toMatchObject({ value: "closed", context: { error } });
  });
});

describe("the end", () => {
  test("outlasts a replay of its game, and no other", async () => {
    const { send, settled, app, match } = await playedGame({ rules: smallRules() });
    await send({ type: "resign" });
    app.send({ type: "replay", file: "game.jsonl" });
    app.send({ type: "back" });
    expect([(await settled()).phase, match.dismiss.mock.calls]).toEqual(["ended", []]);
    app.send({ type: "replay", file: "other.jsonl" });
    await settled();
    expect([app.getSnapshot().value, match.dismiss.mock.calls.length]).toEqual(["replay", 1]);
  });

  test("stays up, with the reason, when a rematch is refused", async () => {
    const { send, rematches } = await playedGame({ rules: smallRules() });
    rematches.mockRejectedValue(new Refusal("network", "there is no rematch"));
    await send({ type: "resign" });
    expect(await send({ type: "rematch" })).toMatchObject({
      phase: "ended",
      messages: [{ text: "There is no rematch." }],
    });
  });

  test("cancels the wait for a rematch that is given up", async () => {
    const { send, rematches } = await playedGame({ rules: smallRules() });
    await send({ type: "resign" });
    await send({ type: "rematch" }, { type: "cancelRematch" });
    expect(rematches.mock.calls[0][0].aborted).toBe(true);
  });
});

test("the review is prepared once a turn, while the person thinks", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const prepareReview = vi.fn();
  const { send, settled, game } = await playedGame({ prepareReview });
  vi.advanceTimersByTime(200);
  const view = await send(choose("A1"));
  vi.advanceTimersByTime(200);
  expect(prepareReview).not.toHaveBeenCalled();
  vi.advanceTimersByTime(5000);
  expect(prepareReview.mock.calls).toEqual([[game.events]]);
  expect(await settled()).toEqual(view);
});
