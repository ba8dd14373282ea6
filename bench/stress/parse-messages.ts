import { deepStrictEqual, equal, ok, throws } from "node:assert/strict";
import { isFleetReply, isNameReply, isShotReply } from "../../schemas/generated/validators.js";
import { assertLegalFleet } from "../../src/game/board/ship.ts";
import { type GameEvent, type PeerMessage, PLAYERS } from "../../src/game/events.ts";
import { assertAccepted } from "../../src/game/explain.ts";
import { fold, GameActor } from "../../src/game/fold.ts";
import { assertLegalShot } from "../../src/game/legality.ts";
import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { Refusal, refusalFrom } from "../../src/game/refusal.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { mapsOf } from "../../src/game/state.ts";
import { knownPartOf } from "../../src/log/known-part.ts";
import { parseJson } from "../../src/log/records.ts";
import { isRecord, validateEvent } from "../../src/log/validate.ts";
import { PROTOCOL, parseMessage } from "../../src/net/wire.ts";
import { Forfeit } from "../../src/players/agent.ts";
import { readReply } from "../../src/players/bots/bot-reply.ts";
import { BotServer } from "../../src/players/bots/bot-server.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { cheats, OPPONENTS } from "../../src/players/roster.ts";
import { anyLog } from "./corpus.ts";
import { mutateLine } from "./mutate.ts";
import { outcomeOf, refused } from "./refused.ts";
import { given, type Trial } from "./trial.ts";

const SHIPS = [
  { size: 2, square: "A1", direction: "horizontal" },
  { size: 1, square: "c 3", direction: "vertical" },
];
const RULES = { ...PRESETS.classic, fleet: [2, 1] };

/** A bot's lines, as the referee reads them. Whatever it takes must be fit for the log. */
export const replies: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const line = (reply: object): string => given(mutateLine(reply, random));
    const logged = (fields: object): unknown => validateEvent({ seq: 1, player: "p1", ...fields });
    const ask = pick(["name", "fleet", "fleet", "shot", "shot"], random);
    try {
      if (ask === "name")
        equal(typeof readReply(line({ name: "my bot" }), isNameReply, RULES).name, "string");
      else if (ask === "shot") {
        const { square, note } = readReply(line({ square: "b 7", note: "why" }), isShotReply, RULES);
        logged({ type: "shot.fired", square, note });
      } else {
        const { ships } = readReply(line({ ships: pick([SHIPS, "random"], random) }), isFleetReply, RULES);
        if (ships === "random") return "accepted";
        logged({ type: "fleet.placed", ships });
        const refusal = refusalFrom(() => assertLegalFleet(ships, RULES));
        if (refusal) return refused(refusal);
      }
      return "accepted";
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      return refused({ code: error.cause, message: error.message });
    }
  },
};

const HONEST = OPPONENTS.filter((name) => !cheats(name));

/** The referee's lines, as `battle bot` hears them: one is damaged, and the game goes on to the next ask. */
export const asks: Trial = {
  count: 100_000,
  async run(random: RandomSource): Promise<string> {
    const you = pick(PLAYERS, random);
    const events = anyLog(you, random);
    const shots = events.filter((event) => event.type === "shot.fired" && event.player === you);
    const wantsShot = shots.length > 0 && random.below(10) > 0;
    const lines: unknown[] = [
      { you },
      ...events.slice(0, wantsShot ? pick(shots, random).seq : 1),
      { ask: wantsShot ? "shot" : "fleet" },
    ];
    const at = random.below(lines.length);
    lines[at] = parseJson(given(mutateLine(lines[at], random)));
    // The opponents that think take far longer than the reading does.
    const server = new BotServer(builtIn(random.below(10) === 0 ? pick(HONEST, random) : "random"), 1);
    let reply: object | undefined;
    try {
      for (const line of lines) reply = await server.hear(line);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return refused(error);
    }
    if (!reply) return "ignored";
    checkReply(reply, lines);
    return "answered";
  },
};

/** A reply must be legal in the game that the lines tell of. */
function checkReply(reply: object, lines: readonly unknown[]): void {
  const messages = lines.filter(isRecord);
  const you = PLAYERS.find((player) => player === messages[0].you) ?? "p1";
  const known = messages
    .filter(({ ask }) => ask !== "shot" && ask !== "fleet")
    .flatMap((line) => knownPartOf(line) ?? []);
  const state = fold(known.map((event, seq) => ({ ...event, seq }) as GameEvent));
  if (isShotReply(reply)) assertLegalShot(state, you, reply.square);
  else if (isFleetReply(reply) && reply.ships !== "random") assertLegalFleet(reply.ships, state.rules);
  else ok(isNameReply(reply));
}

const GREETINGS: readonly PeerMessage[] = [
  {
    say: "hello",
    protocol: PROTOCOL,
    code: "word",
    name: "Guest",
    token: "0f".repeat(16),
    have: 0,
    knows: [],
  },
  { say: "welcome", protocol: PROTOCOL, have: 3 },
  { say: "refused", reason: "no" },
  { say: "bye" },
];

/** Messages from another machine, through every check that comes before the log. No socket is opened. */
export const peers: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const events = anyLog(pick(PLAYERS, random), random);
    const next = pick(events, random);
    const sent =
      random.below(5) === 0 ? pick(GREETINGS, random) : { say: pick(["move", "event"], random), event: next };
    const text = given(mutateLine(sent, random));
    let message: PeerMessage;
    try {
      message = parseMessage(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return refused(error);
    }
    deepStrictEqual(message, JSON.parse(text));
    if (message.say !== "move" && message.say !== "event") return "accepted";
    const event = outcomeOf(() => validateEvent(message.event));
    if (event instanceof Refusal) return refused(event);
    const before = fold(events.slice(0, next.seq));
    const refusal = refusalFrom(() => assertAccepted(before, event));
    const actor = events.slice(0, next.seq).reduce((each, earlier) => each.send(earlier), new GameActor());
    if (refusal) throws(() => actor.send(event), refusal, "the machine agrees with assertAccepted");
    else actor.send(event);
    for (const player of PLAYERS) mapsOf(actor.state, player);
    return refusal ? refused(refusal) : "accepted";
  },
};
