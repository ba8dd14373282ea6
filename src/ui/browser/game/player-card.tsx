import type { JSX } from "preact";
import type { PlayerCard as Card } from "../../../app/play/game-view.ts";
import { sanitize } from "../../../game/text.ts";
import { Icon } from "../artwork.tsx";

/** Who a board belongs to. It stands above the board, and is lit while that player is to move. */
export function PlayerCard({
  name,
  isComputer,
  isToMove,
  ships,
  title,
}: Card & { title: string }): JSX.Element {
  return (
    <div class={isToMove ? "player to-move" : "player"}>
      <span class="avatar">
        <Icon name={isComputer ? "robot" : "person"} />
      </span>
      <h2>
        {sanitize(name)} <span class="unseen">{sanitize(title)}</span>
      </h2>
      <small>{ships}</small>
    </div>
  );
}
