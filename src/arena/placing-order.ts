import type { Agent } from "../agents/agent.ts";
import { Bot } from "../agents/bot.ts";
import type { Player, Rules, Ship } from "../core/events.ts";
import { whyNotFleet } from "../core/ship.ts";
import type { Seats } from "../play/referee.ts";

/**
 * Has the bot that moves first place first. The referee asks p1 first and stops at a forfeit, so of two bots that
 * cannot place a fleet, the one named second would otherwise win every game.
 */
export function firstMoverPlacesFirst(seats: Seats, first: Player, rules: Rules): Seats {
  const { p1, p2 } = seats;
  if (first === "p1" || !(p1 instanceof Bot && p2 instanceof Bot)) return seats;
  let reply: Promise<Ship[] | "random">;
  return {
    p1: withPlacing(p1, async () => {
      reply = p2.place();
      const legal = await reply.then(
        (ships) => ships === "random" || !whyNotFleet(ships, rules),
        () => false,
      );
      // When p2 is about to forfeit, no fleet is logged, so any will do.
      return legal ? p1.place() : "random";
    }),
    p2: withPlacing(p2, () => reply),
  };
}

function withPlacing(bot: Bot, place: Agent["place"]): Agent {
  return {
    get seat() {
      return bot.seat;
    },
    wake: () => bot.wake(),
    sit: (you) => bot.sit(you),
    see: (event) => bot.see(event),
    aim: () => bot.aim(),
    blame: (details) => bot.blame(details),
    place,
  };
}
