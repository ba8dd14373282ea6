/** Adds a club to a session: its lobby becomes home, and its games open like saved ones. */
import type { ClubScreens, Session } from "../scope.ts";
import type { ClubClient } from "./client.ts";
import { openClubMatch } from "./club-match.ts";
import { gameIdOf } from "./links.ts";
import { ClubSteps } from "./steps.ts";
import { openClubReplay } from "./watch.ts";

export interface Clubs extends Pick<ClubScreens, "games"> {
  /** The client of the club at `url`. Without one, the club that is open, if any is. */
  client(url?: string): ClubClient | undefined;
}

export function withClub(session: Session, { client, games }: Clubs): Session {
  const { platform } = session;
  const club: ClubScreens = {
    games,
    isOpen: () => !!client(),
    async show(scope) {
      const { cause } = scope;
      const steps = new ClubSteps(client(cause.type === "club" ? cause.url : undefined) as ClubClient, scope);
      await (cause.type === "club"
        ? steps[cause.step](cause)
        : steps.home("notice" in cause ? cause.notice : undefined));
    },
  };
  return {
    ...session,
    club,
    platform: {
      ...platform,
      openReplay(file, ...rest) {
        const [id, open] = [gameIdOf(file), client()];
        return id && open ? openClubReplay(open, id) : platform.openReplay(file, ...rest);
      },
      async resume(file, flags) {
        const [id, open] = [gameIdOf(file), client()];
        return id && open
          ? openClubMatch(open, await open.api.game(id), flags)
          : platform.resume(file, flags);
      },
    },
  };
}
