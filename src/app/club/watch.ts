/** A club's game in the replay screen: live for a spectator, and whole once it is won. */
import { PLAYERS } from "../../game/events.ts";
import { formatLog } from "../../log/format.ts";
import { parseReading } from "../../log/parse.ts";
import type { OpenedReplay, Replay } from "../replay/replay.ts";
import { clockFace } from "../words/clock-face.ts";
import { badReply } from "./api.ts";
import type { ClubClient } from "./client.ts";
import { CALLED_OFF } from "./club-match.ts";
import { RECONNECTING } from "./club-words.ts";
import type { GameFollower } from "./connection.ts";
import { gameFileOf } from "./links.ts";
import { onTick, Stopwatch } from "./ticking.ts";

export async function openClubReplay(client: ClubClient, id: string): Promise<OpenedReplay> {
  const { api, device, connection } = client;
  const [info, reading] = await Promise.all([api.game(id), api.log(id)]);
  const file = gameFileOf(id);
  const last = reading.events.length - 1;
  if (reading.state.winner) {
    const whole = device.replayOf(reading, { file, viewer: "all", at: last });
    return { ...whole, you: info.you, forkFlags: { ...whole.forkFlags, as: info.you } };
  }

  const viewer = info.you ?? "onlooker";
  const opened = device.replayOf(reading, { file, viewer, views: [viewer], as: info.you, following: true });
  const { session } = opened;
  const stopwatch = new Stopwatch(reading.state, info);
  const waited = (): number => (session.cursor === session.events.length - 1 ? stopwatch.waited : 0);
  const follow = (replay: Replay): void => {
    const { go, redraw, signal } = replay.scope;
    const take: GameFollower["take"] = ({ events, waited, info }) => {
      if (info?.status === "called-off") throw CALLED_OFF;
      // Opened again, it shows both fleets and the review.
      if (events.some(({ type }) => type === "game.won")) return go({ type: "replay", file });
      const grown = parseReading(formatLog([...session.events, ...events]));
      if (grown.fault) throw badReply(grown.fault.message);
      stopwatch.set(waited);
      session.update(grown);
      redraw();
    };
    const showConnection = (): void => {
      if (connection.isLost) replay.remark = RECONNECTING;
      else if (replay.remark === RECONNECTING) replay.remark = undefined;
      redraw();
    };
    const clocks = (): unknown => PLAYERS.map((player) => clockFace(session.current.state, player, waited()));
    const fail = (error: unknown): void => go({ type: "fail", error });
    connection.follow(id, { held: () => session.events.length, take, fail }, signal);
    connection.subscribe(showConnection, signal);
    onTick(clocks, redraw, signal);
  };
  session.seek(last);
  return {
    ...opened,
    reviewer: undefined,
    forkFlags: undefined,
    provenance: { isLive: true },
    waited,
    attach(replay) {
      opened.attach?.(replay);
      follow(replay);
    },
  };
}
