/** A club that is full of games. Playing them all would take hours, so one of each kind is played and copied. */
import { sql } from "kysely";
import { challenge, join } from "../../src/club/challenges.ts";
import { Club } from "../../src/club/club.ts";
import { openClubDatabase } from "../../src/club/store/open.ts";
import { PLAYERS } from "../../src/game/events.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { playedGame } from "../games.ts";
import { scriptOf } from "./client.ts";
import { newSqlite } from "./processes.ts";

/** Every finished game is of the player whose token this gives, which is the worst case for that player's lobby. */
export async function fillClub(finished: number, idle: number): Promise<{ file: string; token: string }> {
  const file = newSqlite();
  const club = new Club(await openClubDatabase(file));
  const { fleets, shots } = scriptOf(await playedGame(PRESETS.classic, 1, "level-5", "level-5"));

  async function playAndCopy(names: string[], shotCount: number, count: number): Promise<string> {
    const seats = { p1: await club.members.add(names[0]), p2: await club.members.add(names[1]) };
    const { id } = await challenge(club, seats.p1.id, { clock: { days: 30 } });
    await join(club, id, seats.p2.id);
    for (const player of PLAYERS)
      await club.games.change(id, (game) =>
        game.move(seats[player].id, { type: "place", ships: fleets[player] }),
      );
    for (const { player, square } of shots.slice(0, shotCount))
      await club.games.change(id, (game) => game.move(seats[player].id, { type: "fire", square }));
    const copies = sql`with recursive copies(n) as (select 1 union all select n + 1 from copies where n + 1 < ${count})`;
    const copyId = sql`printf('%s%07d', ${id.slice(0, 9)}, n)`;
    for (const copy of [
      sql`insert into games select ${copyId}, status, p1, p2, listed, settings, winner, null, changedAt - n from copies, games where id = ${id}`,
      sql`insert into progress select ${copyId}, next, waitingFor, movedAt, downtime, deadline from copies, progress where game = ${id}`,
      sql`insert into appends select ${copyId}, seq, moveKey, events from copies cross join appends where game = ${id}`,
    ])
      await sql`${copies} ${copy}`.execute(club.database.db);
    return seats.p1.token;
  }

  const token = await playAndCopy(["Blue", "Red"], shots.length, finished);
  await playAndCopy(["Green", "Gold"], 2, idle);
  await club.close();
  return { file, token };
}
