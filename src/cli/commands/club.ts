import { existsSync } from "node:fs";
import { Club } from "../../club/club.ts";
import { databasePlace } from "../../club/place.ts";
import { copyClub, hasPlayers } from "../../club/store/copy.ts";
import { isPostgres, openClubDatabase } from "../../club/store/open.ts";
import { rebuildRatings } from "../../club/store/rating-store.ts";
import type { ClubDatabase } from "../../club/store/tables.ts";
import { quote, Refusal } from "../../game/refusal.ts";
import { plural } from "../../game/text.ts";
import { print } from "../../ui/text/output.ts";

interface Task {
  /** What its argument is, if it has one. */
  readonly takes?: "NAME" | "FILE";
  /** Resolves to what is printed. */
  run(place: string, argument: string): Promise<string>;
}

const TASKS: Readonly<Record<string, Task>> = {
  remove: {
    takes: "NAME",
    run: (place, name) =>
      withClub(place, (club) => club.removePlayer(name)).then(() => `${name} is removed.`),
  },
  link: {
    takes: "NAME",
    run: (place, name) =>
      withClub(place, async ({ members }) => {
        const code = await members.newDeviceCode(await members.named(name));
        return `#device=${code}\nAdd that to the club's address. The link works once, within ten minutes.`;
      }),
  },
  backup: { takes: "FILE", run: (place, file) => withClub(place, (club) => copy(club, file)) },
  restore: {
    takes: "FILE",
    run: (place, file) =>
      withClub(file, async (club) => {
        if (await hasPlayers(club.database.db)) return copy(club, place);
        throw new Refusal(
          "empty",
          `${file} holds no players: if its backup was cut short, use an earlier one`,
        );
      }),
  },
  ratings: {
    run: (place) =>
      withClub(
        place,
        async ({ database }) =>
          `The ratings are rebuilt from ${plural(await rebuildRatings(database.db), "rated game")}.`,
      ),
  },
  invitation: {
    run: (place) =>
      withClub(
        place,
        async (club) => `Invitation: ${await club.replaceInvitation()}\nRestart the club to use it.`,
      ),
  },
};

export async function run(
  name: string,
  argument: string | undefined,
  flags: { database?: string },
): Promise<void> {
  if (!Object.hasOwn(TASKS, name))
    throw new Refusal("usage", `there is no task ${quote(name)}: choose ${Object.keys(TASKS).join(", ")}`);
  const { takes, run } = TASKS[name];
  if (!takes !== !argument)
    throw new Refusal("usage", `give it as "battle club ${`${name} ${takes ?? ""}`.trim()}"`);
  print(...(await run(databasePlace(flags.database), argument ?? "")).split("\n"));
}

/** A mistyped file must not become a new, empty club. */
function openExisting(place: string): Promise<ClubDatabase> {
  if (isPostgres(place) || existsSync(place)) return openClubDatabase(place);
  throw new Refusal(
    "unreadable",
    `there is no club in ${place}: check the name, or start one with "battle serve"`,
  );
}

async function withClub<Result>(place: string, work: (club: Club) => Promise<Result>): Promise<Result> {
  const club = new Club(await openExisting(place));
  return work(club).finally(() => club.close());
}

async function copy({ database }: Club, to: string): Promise<string> {
  if (!isPostgres(to) && existsSync(to))
    throw new Refusal("unwritable", `${to} exists already: move it away, or choose another name`);
  const target = await openClubDatabase(to);
  await copyClub(database, target).finally(() => target.close());
  return `The club is copied to ${target.name}.`;
}
