import { onTestFinished, vi } from "vitest";
import { TERMINAL_MENUS } from "../../src/app/menus/terminal-menus.ts";
import { reviewsInSlices } from "../../src/app/review/reviewer.ts";
import { createApp } from "../../src/app/session.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { oddsFrom } from "../../src/odds/odds.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { LiveGame, opening } from "../../src/referee/live-game.ts";
import { Referee } from "../../src/referee/referee.ts";

/** The app at a game that is only in memory: against the computer, or between two people. */
export function appWithGame(
  display,
  { rules = PRESETS.classic, place = false, name = "random", agent = "random", store, ...rest } = {},
) {
  const players = { p1: { name: "Player", agent: "human" }, p2: { name, agent } };
  const game = new LiveGame(opening({ rules, players, first: "p1", seed: 1 }), store);
  const person = { placesByHand: place };
  const referee = new Referee(game, { p1: person, p2: agent === "human" ? person : builtIn("random") });
  const rematches = vi.fn(() => new Promise(() => {}));
  const match = {
    ...{
      referee,
      you: "p1",
      people: agent === "human" ? ["p1", "p2"] : ["p1"],
      path: "game.jsonl",
      flags: {},
    },
    start: () => void referee.playOn().catch(() => {}),
    finish() {
      game.close();
      return game.whenClosed;
    },
    rematch: rematches,
    dismiss: vi.fn(async () => {}),
  };
  const drafts = {};
  const platform = {
    findOdds: rest.findOdds ?? (async (...asked) => oddsFrom(...asked)),
    review: reviewsInSlices(setImmediate, 4).review,
    prepareReview: rest.prepareReview,
    person: () => ({}),
    savedGames: () => [],
    openReplay: () => new Promise(() => {}),
    gameToContinue: (_, left) => left,
    drafts: { load: () => drafts, save: (changes) => Object.assign(drafts, changes) },
  };
  const app = createApp({
    platform,
    display: { menu() {}, ...display },
    menus: TERMINAL_MENUS,
    flags: {},
  }).start();
  onTestFinished(() => void app.stop());
  app.send({ type: "play", match });
  const shots = () =>
    game.events
      .filter((event) => event.type === "shot.fired" && event.player === "p1")
      .map(({ square }) => square);
  return { app, game, match, shots, rematches };
}

/** The same with no drawing: a test reads the view, and sends intents. */
export async function playedGame(options) {
  const shown = [];
  const played = appWithGame({ game: (screen) => shown.push(screen) }, options);
  const [screen] = shown;
  const settled = async () => {
    for (let turn = 0; turn < 100; turn++) await Promise.resolve();
    return shown.at(-1).view();
  };
  await settled();
  const send = (...intents) => {
    for (const intent of intents) screen.send(intent);
    return settled();
  };
  return { ...played, screen, send, settled };
}
