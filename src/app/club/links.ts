/** A club's links, and the name under which the app knows a club's game. */
import { quote, Refusal } from "../../game/refusal.ts";

export interface ClubLink {
  /** The club's address, which ends with a slash. */
  readonly url: string;
  readonly game?: string;
  readonly invite?: string;
  readonly device?: string;
}

const GAME_FILE = /^club-([\w-]{1,60})$/;

/** Reads a link that the club made, or one that was copied from a browser's address bar. */
export function parseClubLink(text: string): ClubLink {
  const link = /^https?:\/\//i.test(text.trim()) && URL.canParse(text.trim()) && new URL(text.trim());
  if (!link)
    throw new Refusal("usage", `${quote(text)} is no club's link: it starts with http:// or https://`);
  const fragment = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
  const [, root = link.pathname, game] = /^(.*)\/games\/([\da-f]{16})\/?$/.exec(link.pathname) ?? [];
  return {
    url: `${link.origin}${root.replace(/\/$/, "")}/`,
    game: gameIdOf(fragment.game ?? fragment.replay ?? "") ?? game,
    invite: fragment.invite,
    device: fragment.device,
  };
}

export function formatClubLink({ url, game, invite, device }: ClubLink): string {
  const fragment = String(new URLSearchParams({ ...(invite && { invite }), ...(device && { device }) }));
  return `${url}${game ? `games/${game}` : ""}${fragment && `#${fragment}`}`;
}

export function gameFileOf(id: string): string {
  return `club-${id}`;
}

export function gameIdOf(file: string): string | undefined {
  return GAME_FILE.exec(file)?.[1];
}

/** An id goes into addresses and file names, so a club cannot choose just any text. */
export function isGameId(id: string): boolean {
  return GAME_FILE.test(gameFileOf(id));
}
