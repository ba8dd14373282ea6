/** Starting games: a challenge, joining one, and a rematch. */
import { enemyOf, type NewChallenge, PLAYERS } from "../game/events.ts";
import { pick } from "../game/random-source.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { withoutFalseName } from "../game/rules.ts";
import { sanitize } from "../game/text.ts";
import { isSolo } from "../game/turns.ts";
import { isOpponent, OPPONENTS, opponentSeat } from "../players/roster.ts";
import { secureRandom } from "../referee/secure-random.ts";
import type { Club } from "./club.ts";
import { type GameSettings, seatOf, settingsOf, timeToJoin } from "./settings.ts";
import { playableRules } from "./slow-work.ts";
import { statusAfter } from "./status.ts";
import { noticesOf } from "./store/appender.ts";
import { newId } from "./store/members.ts";
import type { GameRow } from "./store/tables.ts";

const LONGEST_RULES_NAME = 60;

export async function challenge(club: Club, member: string, asked: NewChallenge): Promise<GameRow> {
  await assertRoomFor(club, member);
  const settings = await settingsFor(club, asked);
  const p2 = asked.to === undefined ? null : await club.members.named(asked.to);
  if (p2 === member) throw new Refusal("usage", "you cannot challenge yourself");
  const row = await create(club, settings, {
    p1: member,
    p2,
    listed: Number(asked.listed ?? true),
    rematchOf: null,
  });
  return row as GameRow;
}

export async function join(club: Club, id: string, member: string): Promise<GameRow> {
  const row = await club.store.read(id);
  if (row.status === "open") await assertRoomFor(club, member);
  const seats = await club.members.byId([row.p1, member]);
  return club.games.change(id, (game) => game.join(seats[row.p1], seats[member]));
}

/** The first to ask challenges the other, who accepts by joining or by asking too. Whoever moved second now starts. */
export async function rematch(club: Club, id: string, member: string): Promise<GameRow> {
  const old = await club.store.read(id);
  const seat = seatOf(old, member);
  statusAfter(old.status, { type: "rematch", seat });
  const asked = await club.store.rematchOf(id);
  if (asked) return asked.p2 === member && asked.status === "open" ? join(club, asked.id, member) : asked;
  await assertRoomFor(club, member);
  const p2 = old[enemyOf(seat ?? "p1")];
  if (p2 && (await club.members.isRemoved(p2)))
    throw new Refusal("not-found", "that player has left the club");
  const settings = settingsOf(old);
  const first = settings.first === seat ? "p2" : "p1";
  const row = await create(
    club,
    { ...settings, first },
    { p1: member, p2, listed: old.listed, rematchOf: id },
  );
  return row ?? rematch(club, id, member);
}

async function settingsFor(club: Club, asked: NewChallenge): Promise<GameSettings> {
  const { opponent, to, first = "p1" } = asked;
  if (opponent !== undefined && !isOpponent(opponent))
    throw new Refusal("usage", `there is no opponent ${quote(opponent)}: choose ${OPPONENTS.join(", ")}`);
  if (opponent && to !== undefined) throw new Refusal("usage", 'give "to" or "opponent", but not both');
  const choice = asked.rules as Parameters<typeof playableRules>[0];
  const rules = withoutFalseName(
    typeof choice === "object"
      ? await club.thread.run((work) => work.playableRules(choice))
      : playableRules(choice),
  );
  const { name = "" } = rules;
  if (name.length > LONGEST_RULES_NAME || sanitize(name) !== name)
    throw new Refusal(
      "bad-rules",
      `the name of the rules must be one line of up to ${LONGEST_RULES_NAME} characters`,
    );
  const mayBeRated = !opponent && !isSolo(rules);
  if (asked.rated && !mayBeRated)
    throw new Refusal("usage", "a game cannot be rated if it is solo or against a built-in opponent");
  return {
    rules,
    clock: asked.clock ?? undefined,
    first: first === "random" ? pick(PLAYERS, secureRandom) : first,
    rated: asked.rated ?? mayBeRated,
    opponent,
  };
}

/** Resolves to undefined if the other player has just asked for the same rematch. */
async function create(
  club: Club,
  settings: GameSettings,
  given: Pick<GameRow, "p1" | "p2" | "listed" | "rematchOf">,
): Promise<GameRow | undefined> {
  const { time, downtime } = await club.uptime.now();
  const { opponent } = settings;
  const row: GameRow = {
    ...given,
    id: newId(),
    status: "open",
    settings: JSON.stringify(settings),
    winner: null,
    changedAt: time,
    next: 0,
    waitingFor: given.p2 || opponent ? "p2" : "",
    movedAt: time,
    downtime,
    deadline: time - downtime + timeToJoin(settings),
  };
  if (!(await club.store.create(row))) return undefined;
  for (const notice of noticesOf({ after: row })) club.onNotice(notice);
  if (!opponent) return row;
  const seats = await club.members.byId([row.p1]);
  return club.games.change(row.id, (game) => game.join(seats[row.p1], opponentSeat(opponent)));
}

async function assertRoomFor({ store, limits }: Club, member: string): Promise<void> {
  if ((await store.countOpen(member)) >= limits.openGames)
    throw new Refusal("too-many", `the limit is ${limits.openGames} open games: finish one, or call one off`);
}
