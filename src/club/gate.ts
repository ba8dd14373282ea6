/** Who gets in: origins, tokens, invitations and rates, for requests and sockets alike. */
import type { IncomingHttpHeaders } from "node:http";
import { quote, Refusal } from "../game/refusal.ts";
import { isPrivateName, mayConnect } from "../net/origin.ts";
import { sameSecret } from "../net/secrets.ts";
import type { Club } from "./club.ts";
import { RateLimit } from "./limits.ts";

export interface GateOptions {
  /** What a new player must know. Without it, anyone who reaches the club may join. */
  readonly invite?: string;
  /** Where players reach the club, behind a proxy or under a public name. */
  readonly url?: string;
  /** The club listens only on this machine. */
  readonly isLocal: boolean;
}

export class Gate {
  private readonly requests: RateLimit;
  private readonly signUps: RateLimit;

  constructor(
    private readonly club: Club,
    readonly options: GateOptions,
  ) {
    this.requests = new RateLimit(club.limits.requestsPerMinute, 60_000, "requests a minute");
    this.signUps = new RateLimit(club.limits.signUpsPerHour, 3_600_000, "sign-ups an hour from one address");
  }

  assertOwnSite({ origin, host = "", "x-forwarded-host": forwarded }: IncomingHttpHeaders): void {
    const { url, isLocal } = this.options;
    const advice = "If that is the club's own address, start the club with --url";
    if (
      origin !== undefined &&
      !mayConnect({ origin, hosts: [host, ...String(forwarded).split(/, */)], hasKey: false }, url)
    )
      throw new Refusal("forbidden", `a page from ${quote(origin)} may not use this club. ${advice}`);
    // A web site could point its own name at this machine. Its pages would then read the club without an origin.
    if (isLocal && !url && host && !isPrivateName(host.replace(/:\d+$/, "")))
      throw new Refusal("forbidden", `this club does not answer to ${quote(host)}. ${advice}`);
  }

  /** Counts a request, and gives the id of its token's player. A token that must be looked up counts against the address. */
  admit(address: string, token?: string): string | undefined | Promise<string> {
    const member = token === undefined ? undefined : this.club.members.recentlySignedIn(token);
    this.countRequest(member ?? address);
    return token === undefined ? undefined : (member ?? this.club.members.signIn(token));
  }

  countRequest(caller: string): void {
    this.requests.count(caller);
  }

  countSignUp(address: string): void {
    this.signUps.count(address);
  }

  assertInvited(given = ""): void {
    const { invite } = this.options;
    if (invite === undefined || sameSecret(given, invite)) return;
    const why = given ? "that invitation is wrong" : "this club needs an invitation";
    throw new Refusal("not-invited", `${why}: ask a member for the link`);
  }

  /** A club that asks for an invitation lists its players and games only to its members. */
  assertMaySeeLobby(member?: string): void {
    if (this.options.invite !== undefined) signedIn(member);
  }
}

export function signedIn(member?: string): string {
  if (member) return member;
  throw new Refusal(
    "unauthorized",
    'join the club first, and send its token as "Authorization: Bearer TOKEN"',
  );
}
