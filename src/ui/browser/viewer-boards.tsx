import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { replayScene } from "../../app/maps/scene.ts";
import { botHeatAt } from "../../app/replay/bot-heat.ts";
import type { Debugger } from "../../debugger/debugger.ts";
import { enemyOf, type Player } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { type Odds, type OddsFinder, QUICK } from "../../odds/odds.ts";
import { Board, type BoardProps, Pair } from "./board.tsx";
import type { CurrentShot, Stepper } from "./stepper.ts";

export interface OwnedBoard extends BoardProps {
  readonly owner: Player;
}

interface Heat {
  readonly player: Player;
  readonly odds: Odds["odds"];
}

/** The fleets, or in their place what a bot thought beside the true odds. */
export function boardsOf(stepper: Stepper, current?: CurrentShot, heat?: Heat): OwnedBoard[] {
  const { moment, viewer, timeline, showsHeat } = stepper.session;
  const { rules } = moment.state;
  const thinking = showsHeat && current && botHeatAt(timeline, current.shot.seq);
  if (thinking) {
    const { maps, tiles, shot } = thinking;
    const common = { rules, tiles, ships: [], marked: [], aimed: [shot.square], inSight: shot.square };
    // On a small screen the bot's own is the large one, at first.
    return maps.map((map, index) => ({
      ...map,
      ...common,
      owner: index === 0 ? enemyOf(shot.player) : shot.player,
    }));
  }
  return replayScene(moment.state, viewer).map((waters) => {
    const attacker = enemyOf(waters.owner);
    const { shot, answer, grade } =
      current?.shot.player === attacker ? current : ({} as Partial<CurrentShot>);
    return {
      ...waters,
      rules,
      marked: shot && answer ? [shot.square] : [],
      aimed: shot && !answer ? [shot.square] : [],
      inSight: shot?.square,
      better: grade?.mark && grade.best !== grade.square ? grade.best : undefined,
      heat: heat?.player === attacker ? heat.odds : undefined,
      onChoose(square) {
        const fired = stepper.shots.findLast(
          ({ shot }) => shot.square === square && shot.player === attacker,
        );
        if (fired) stepper.goTo(fired.shot.seq);
      },
    };
  });
}

interface Props {
  readonly boards: readonly OwnedBoard[];
  /** Whose waters the person chose to have large on a small screen. */
  readonly pinned?: Player;
  /** Whose waters to have large otherwise. Without one, the last stay. */
  readonly target?: Player;
  readonly you?: Player;
  pin(owner: Player): void;
}

export function ViewerBoards({ boards, pinned, target, you, pin }: Props): JSX.Element {
  const followed = useRef(you ? enemyOf(you) : boards[boards.length - 1].owner);
  followed.current = target ?? followed.current;
  if (boards.length === 1) return <Board {...boards[0]} />;
  const large = boards.findIndex(({ owner }) => owner === (pinned ?? followed.current));
  return <Pair {...{ boards, large }} onSwap={(index) => pin(boards[index].owner)} />;
}

/** The last odds stay until the next have come, so that stepping does not flicker. */
export function useOdds(session: Debugger, findOdds: OddsFinder): Heat | undefined {
  const [found, setFound] = useState<Heat>();
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = session.showsOdds;
    queue.current = queue.current.then(async () => {
      if (!isWanted) return;
      const { player, answers } = session.aimer;
      const odds = await findOdds(session.moment.state.rules, answers, QUICK);
      if (isWanted) setFound(odds instanceof Refusal ? undefined : { player, odds: odds.odds });
    });
    return () => {
      isWanted = false;
    };
  }, [session.showsOdds, session.cursor, session.viewer]);
  return session.showsOdds ? found : undefined;
}
