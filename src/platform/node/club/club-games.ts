/** The unfinished games of this machine's people in every club, for `battle games`. */
import { ClubApi } from "../../../app/club/api.ts";
import { playersOf, standingIn, termsInWords } from "../../../app/club/club-words.ts";
import { formatClubLink } from "../../../app/club/links.ts";
import { tabulated } from "../../../app/words/line.ts";
import type { ClubGame } from "../../../game/events.ts";
import { asRefusal } from "../../../game/refusal.ts";
import { print, printJson, warn } from "../../../ui/text/output.ts";
import { savedAccounts } from "./accounts.ts";

/** A list must not hang on a club that is out of reach. */
const TIMEOUT_MS = 1500;

export interface ClubGames {
  readonly games: readonly { readonly url: string; readonly game: ClubGame }[];
  /** Why a club's games are missing. */
  readonly failures: readonly string[];
}

/** Of each club, those of the person who used it last. */
export async function clubGames(): Promise<ClubGames> {
  const people = savedAccounts().filter((account) => account.load().kind !== "bot");
  const latest = new Map(people.toReversed().map((account) => [account.load().url, account]));
  const failures: string[] = [];
  const lists = [...latest].map(async ([url, account]) => {
    try {
      return (await new ClubApi(url, account, TIMEOUT_MS).lobby()).mine.map((game) => ({ url, game }));
    } catch (error) {
      const { code, message } = asRefusal(error);
      failures.push(
        `The games at ${url} are not listed: ${code === "unavailable" ? "it does not answer" : message}.`,
      );
      return [];
    }
  });
  return { games: (await Promise.all(lists)).flat(), failures };
}

export async function printClubGames(asJson?: boolean): Promise<void> {
  const { games, failures } = await clubGames();
  const linked = games.map(({ url, game }) => ({ ...game, link: formatClubLink({ url, game: game.id }) }));
  const rows = linked.map((game) => [standingIn(game), playersOf(game), ...termsInWords(game), game.link]);
  if (asJson) linked.forEach(printJson);
  else for (const line of tabulated(rows)) print(line);
  if (!asJson && rows.length > 0) warn('A club\'s game opens with "battle join LINK".');
  for (const failure of failures) warn(failure);
}
