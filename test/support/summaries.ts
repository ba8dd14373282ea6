import { type GameSummary, SUMMARY_VERSION } from "../../src/coach/summary.ts";
import { smallRules } from "./rules.ts";

let made = 0;

/** A finished game of p1's, as the cache would have it. Changes that a game lacks go to its side. */
export function summary({
  name = "Player",
  against = "hunt",
  won = true,
  rules = smallRules(),
  day = 1,
  game = {},
  ...side
} = {}): GameSummary {
  const blank = {
    shots: 10,
    hints: 0,
    firstShots: [],
    graded: 10,
    aim: 1,
    mistakes: {},
    lessonShots: [],
    answers: [],
  };
  return {
    version: SUMMARY_VERSION,
    id: String(made++),
    moves: "end",
    rules,
    players: { p1: { name, agent: "human" }, p2: { name: against, agent: against } },
    at: new Date(Date.UTC(2026, 0, day, 12)).toISOString(),
    isFork: false,
    isOnPaper: false,
    end: { player: won ? "p1" : "p2", reason: "fleet-sunk" },
    sides: [{ player: "p1", ...blank, ...side }],
    ...game,
  };
}
