import type { Agent } from "../agents/agent.ts";
import type { Player } from "../core/events.ts";
import { randomFleet } from "../core/placement.ts";
import type { Table } from "../play/table.ts";
import type { GameUi } from "./game-ui.ts";
import { hintFor } from "./hint.ts";
import { targetIn, wordIn } from "./orders.ts";

/** The person at the keyboard, as an agent. A bad shot gets advice and another try. */
export function person(ui: GameUi, table: Table, you: Player, placesByHand: boolean): Agent {
  return {
    seat: table.state.players[you],
    sit() {},
    see() {},
    place: (chance) => (placesByHand ? ui.arrange(() => randomFleet(table.state.rules, chance)) : "random"),
    async aim() {
      for (;;) {
        const order = await ui.nextOrder();
        if (wordIn(order) === "hint") {
          table.submit({ type: "hint.taken", player: you });
          ui.showHint(hintFor(table, you));
          continue;
        }
        const target = targetIn(order, table.state, you);
        if ("square" in target) return target;
        ui.advise(target.advice);
      }
    },
  };
}
