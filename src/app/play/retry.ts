/** A shot from a replay that the person tries again, in a fork. */
import { answersTo } from "../../game/events.ts";
import type { PlayerSeat } from "../../referee/player-seat.ts";
import type { Platform } from "../platform.ts";
import { assessmentInWords } from "../review/reason-words.ts";
import { STYLE } from "../words/line.ts";
import type { Message } from "./message-log.ts";

/** Waits for the person's next shot, or salvo, to be answered, and grades it by what was known before. */
export async function gradeOfRetry(seat: PlayerSeat, platform: Pick<Platform, "coach">): Promise<Message> {
  const { you, state, events } = seat;
  const [position, since] = [{ rules: state.rules, answers: answersTo(events, you) }, events.length];
  await new Promise<void>((resolve) =>
    seat.subscribe((event) => event.type === "shot.answered" && event.player !== you && resolve()),
  );
  const squares = seat.events
    .slice(since)
    .flatMap((event) => (event.type === "shot.fired" && event.player === you ? event.square : []));
  const { chosen } = await (await platform.coach()).judge(position, squares[0]);
  if (squares.includes(chosen.best))
    return { text: `This time you found the best square, ${chosen.best}.`, style: STYLE.good };
  return { text: `This time: ${assessmentInWords(chosen)}`, style: chosen.mark ? STYLE.warning : STYLE.good };
}
