/** A person's visit to a club from a terminal. */
import type { ClubClient } from "../../../app/club/client.ts";
import { type ClubLink, parseClubLink } from "../../../app/club/links.ts";
import { gameItem, toStep } from "../../../app/club/lobby.ts";
import { withClub } from "../../../app/club/with-club.ts";
import type { MenuList } from "../../../app/menus/menu.ts";
import type { Navigation } from "../../../app/navigation.ts";
import { asRefusal, Refusal } from "../../../game/refusal.ts";
import { warn } from "../../../ui/text/output.ts";
import { runSession, type SessionFlags } from "../run-session.ts";
import { accountAt, newAccount } from "./accounts.ts";
import { clubGames } from "./club-games.ts";
import { saveLog, terminalClient } from "./device.ts";

export async function visitClub(text: string, flags: SessionFlags): Promise<void> {
  const link = parseClubLink(text);
  const { url, game } = link;
  const client = terminalClient(link.device ? newAccount(url) : accountAt(url, flags.name));
  await arriveAt(client, link, flags.name);
  if (flags.save) return download(client, game, flags.save);
  await runWithClubs(game ? toStep("accept", { id: game }) : { type: "home" }, flags, client);
}

/** The saved games, and above them those in clubs. */
export function browseWithClubs(flags: SessionFlags): Promise<void> {
  return runWithClubs({ type: "browse" }, flags);
}

/** The first contact comes before any screen, so that a wrong link ends the command with its message. */
export async function arriveAt(
  client: ClubClient,
  link: ClubLink,
  name?: string,
  bot?: boolean,
): Promise<void> {
  const { api, device } = client;
  const { invite = device.account.load().invite } = link;
  // This also marks the account as the latest.
  device.account.save(invite ? { invite } : {});
  if (link.game) await api.game(link.game).catch(unlessUnauthorized);
  if (link.device) await api.useDeviceCode(link.device);
  if (api.token) await client.loadLobby();
  if (api.token) return;
  if (name) await client.signIn(() => api.signUp({ name, invite, bot }));
  else await api.lobby().catch(unlessUnauthorized);
}

function unlessUnauthorized(error: unknown): void {
  if (asRefusal(error).code !== "unauthorized") throw error;
}

async function download({ api }: ClubClient, game: string | undefined, path: string): Promise<void> {
  const log = game && (await api.game(game)).status === "finished" && (await api.log(game));
  if (!log) throw new Refusal("usage", "in a club, --save downloads a finished game: give that game's link");
  saveLog(path, log.events);
  warn(`The log is saved as ${path}`);
}

async function runWithClubs(first: Navigation, flags: SessionFlags, given?: ClubClient): Promise<void> {
  let open = given;
  const client = (url?: string): ClubClient | undefined => {
    if (url && url !== open?.api.url) {
      open?.connection.stop();
      open = terminalClient(accountAt(url));
      open.connection.start();
    }
    return open;
  };
  open?.connection.start();
  try {
    await runSession(first, flags, (session) =>
      withClub(session, { client, games: given ? undefined : gameList }),
    );
  } finally {
    open?.connection.stop();
  }
}

async function gameList(): Promise<MenuList<never>> {
  const { games, failures } = await clubGames();
  const items = games.map(({ url, game }) => ({
    ...gameItem(game),
    go: toStep("open", { url, id: game.id }),
    actions: [],
  }));
  return {
    title: ["In clubs", ...failures].join(". "),
    items,
    empty: failures.length > 0 ? "" : "No game is being played.",
  };
}
