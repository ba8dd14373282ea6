import { describe, expect, test } from "vitest";
import { duel } from "../../bench/duel.ts";
import { HIDERS, partner } from "../../bench/partners.ts";
import { assertLegalFleet } from "../../src/game/board/ship.ts";
import { mean } from "../../src/game/numbers.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { Puzzle } from "../../src/odds/puzzle.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { parseLevels, withTouching } from "../../src/players/knowledge.ts";
import { hiddenFleet, WAYS } from "../../src/players/learning/hiding.ts";
import { HidingRecord, shotsToSink } from "../../src/players/learning/hiding-record.ts";
import { OpponentModel } from "../../src/players/learning/opponent-model.ts";
import { SoftmaxFit } from "../../src/players/learning/softmax-fit.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { fleet } from "../support/rules.ts";

const { hasbro } = PRESETS;
const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));

test("a game without a referee is the game that the referee would run", async () => {
  const rules = { ...PRESETS.close, rows: 7, columns: 7, fleet: [3, 2] };
  const seats = () => ({ p1: builtIn("expert"), p2: builtIn("hunt") });
  const { events, state } = await playWholeGame(seats(), { rules, first: "p2", seed: 5 });
  const { winner, attacks } = duel(seats(), rules, "p2", 5);
  expect(winner).toBe(state.winner);
  expect(events.filter(({ type, player }) => type === "shot.answered" && player !== winner)).toMatchObject(
    attacks[winner],
  );
});

describe("aiming", () => {
  // A uniform fleet takes about 22 shots here.
  const small = { ...hasbro, rows: 7, columns: 7, fleet: [3, 2, 2] };

  function lastShots(opponent, games) {
    const agents = { p1: builtIn("expert"), p2: opponent };
    return mean(times(games, (seed) => duel(agents, small, "p1", seed).attacks.p1.length).slice(games / 2));
  }

  function knowledgeAfter(games, hider) {
    const model = new OpponentModel(hasbro, false);
    const random = randomFor(1);
    times(games, (game) =>
      model.learn({ rules: hasbro, answers: [], incoming: [], theirs: hider(random, game) }),
    );
    return model.knowledge();
  }

  test("it learns a program's fixed fleet, but nothing of a person's outside the log", () => {
    expect(lastShots(partner("fixed", "parity"), 10)).toBeLessThan(9);
    const person = Object.assign(partner("fixed", "parity"), { seat: { name: "Player", agent: "human" } });
    const expert = builtIn("expert");
    const attackBy = (p1) => duel({ p1, p2: person }, small, "p1", 1).attacks.p1;
    expect(times(5, () => attackBy(expert)).at(-1)).toEqual(attackBy(builtIn("expert")));
  });

  test("it foresees a hider that moves away from its hits", () => {
    expect(lastShots(partner("least hit", "parity"), 30)).toBeLessThan(15);
  });

  test("it trusts no model of uniform fleets, and gives one up when the habit ends", () => {
    const placing = (name) => (random) => HIDERS[name](hasbro, random);
    expect(knowledgeAfter(30, placing("uniform")).placements).toBeUndefined();
    const changing = (random, game) => placing(game < 10 ? "fixed" : "uniform")(random);
    expect(knowledgeAfter(10, changing).placements).toBeDefined();
    expect(knowledgeAfter(12, changing).placements).toBeUndefined();
  });

  test("it learns that ships keep apart, and doubts only the placements next to another ship's hit", () => {
    const knowledge = knowledgeAfter(40, (random) => HIDERS.apart(hasbro, random));
    expect(parseLevels(knowledge.touching)[0]).toBeLessThan(20);
    const puzzle = new Puzzle(
      hasbro,
      ["B2", "B3"].map((square) => ({ square, result: "hit" })),
    );
    const weights = withTouching(undefined, { touching: "1624" }, puzzle);
    // Carriers that lie across, from B1, B3, A2, A4 and A5.
    expect([10, 12, 1, 3, 4].map((head) => Math.log(weights[head]))).toEqual([0, -2, -2, -1, 0]);
  });

  test("a fit finds the coefficients that made the choices", () => {
    const fit = new SoftmaxFit([2, 2], 1);
    const features = Float64Array.of(0, 0, 1, 0, 1, 1);
    const choice = (row) => ({
      features,
      base: Float64Array.of(1, 1, 1),
      seen: new Float64Array(3).with(row, 1),
    });
    times(200, () => fit.learn([0, 1, 1, 1, 1, 2, 2].map(choice)));
    expect([...fit.coefficients]).toEqual([expect.closeTo(Math.log(4), 1), expect.closeTo(Math.log(0.5), 1)]);
  });
});

describe("hiding", () => {
  /** The ways chosen, when each fleet lasts as `life` says, give or take 15 shots. */
  function choices(games, life) {
    const [record, random] = [new HidingRecord(), randomFor(2)];
    return times(games, (game) => {
      const way = record.best();
      record.add(way, life(way, game) + 30 * random.fraction() - 15);
      return way;
    });
  }
  const shareOf = (way, ways) => mean(ways.map((each) => Number(each === way)));

  test("it settles on the way that lasts, and goes back to uniform when that is seen through", () => {
    const ways = choices(1500, (way, game) =>
      way === "uniform" ? 44 : way === "edges" && game < 500 ? 50 : 40,
    );
    expect(shareOf("edges", ways.slice(250, 500))).toBeGreaterThan(0.8);
    expect(shareOf("uniform", ways.slice(1000))).toBeGreaterThan(0.8);
  });

  test("a fleet that outlives the game counts for more the less of it was found", () => {
    const ships = fleet("A1-A5 J7-J10 C10-E10 G1-I1 J3-J4");
    const [destroyerFound, carrierFound, noneFound] = ["J3", "A1", "E5"].map((shot) =>
      shotsToSink(ships, [shot], hasbro),
    );
    expect(destroyerFound).toBeLessThan(carrierFound);
    expect(carrierFound).toBeLessThan(noneFound);
    expect(shotsToSink(fleet("A1-A2"), ["B1", "A1", "A2"], hasbro)).toBe(3);
  });

  test.each(Object.keys(WAYS))("%s gives a legal fleet, even on a full board", (way) => {
    for (const rules of [PRESETS.russian, { ...hasbro, rows: 2, columns: 3, fleet: [3, 2, 1] }])
      expect(
        assertLegalFleet(
          hiddenFleet(
            rules,
            way,
            times(100, (cell) => cell),
            randomFor(3),
          ),
          rules,
        ),
      ).toBeUndefined();
  });
});
