/** Hosting and joining a new network game, from a command or from the menus. */

import type { Match, SeatFlags } from "../../../app/matches/match.ts";
import type { ConnectRequest } from "../../../app/platform.ts";
import type { Line } from "../../../app/words/line.ts";
import { qrLines } from "../../../app/words/qr-code.ts";
import type { GameStarted } from "../../../game/events.ts";
import { Refusal } from "../../../game/refusal.ts";
import { formatAddress, isLoopback, parseAddress, parseHostLink, reachableAs } from "../../../net/address.ts";
import { hostGame } from "../../../net/host-game.ts";
import { joinGame } from "../../../net/join.ts";
import { Listener } from "../../../net/listener.ts";
import { dialFromNode } from "../../../net/node-socket.ts";
import { DEFAULT_PORT } from "../../../net/port.ts";
import { randomCode } from "../../../net/secrets.ts";
import { shellWord } from "../../../players/bots/launch.ts";
import { LogFile } from "../log-file.ts";
import { hostSite } from "../page-assets.ts";
import { guestMatch, hostMatch, prepareSide } from "./remote-match.ts";

export interface HostFlags extends SeatFlags {
  readonly bind: string;
  /** Without one, the usual port, or any other if that is busy. */
  readonly port?: number;
  readonly code?: string;
  readonly hints?: boolean;
  readonly url?: string;
}

/** The headings for an invitation's commands and links. */
export const SEND = { line: "Send this line to the other player:", link: "Or this link, for a browser:" };

export interface HostInvitation {
  /** What the guest has to run: one line for `url`, or else for each address of this machine. */
  readonly joinLines: readonly string[];
  /** The same for a browser. */
  readonly links: readonly string[];
  /** The QR code of the first link, if another device could open it. */
  readonly qrCode: readonly Line[];
  /** `toOpenUp` is how the person would let other machines in. */
  advice(toOpenUp: string): string[];
  /** Resolves when the guest has joined. */
  readonly match: Promise<Match>;
  withdraw(): void;
}

export async function invite(
  setup: Pick<GameStarted, "rules" | "first">,
  flags: HostFlags,
): Promise<HostInvitation> {
  const { bind, code = randomCode(), hints, url } = flags;
  const { program, ...side } = await prepareSide(flags, "Host");
  const listener = new Listener(code, hostSite(url));
  const listen = (port: number): Promise<number> =>
    listener.open(bind, port, "--port and --bind choose another");
  const port = await (flags.port === undefined
    ? listen(DEFAULT_PORT).catch(() => listen(0))
    : listen(flags.port));
  const address = formatAddress(bind, port);
  const host = hostGame(listener, setup, { ...side, code, hints, url, address: `ws://${address}` });
  const direct = reachableAs(bind).map((name) => formatAddress(name, port));
  const pages = url ? [url] : direct.map((each) => `http://${each}/`);
  const sockets = url ? [url.replace(/^http/, "ws")] : direct;
  // A browser sends no fragment, so no proxy or log on the way sees the code in a link.
  const links = pages.map((page) => `${page}#${new URLSearchParams({ code })}`);
  return {
    links,
    qrCode: url || !isLoopback(bind) ? qrLines(links[0]) : [],
    joinLines: sockets.map((each) => `battle join ${shellWord(each)} --code ${shellWord(code)}`),
    advice: (toOpenUp) =>
      url?.startsWith("https:")
        ? []
        : isLoopback(bind) && !url
          ? [
              "Only this machine can connect.",
              `To let a friend in, ${toOpenUp}, or have them open a tunnel first:`,
              `  ssh -N -L ${port}:${address} USER@THIS-MACHINE`,
            ]
          : [
              "The connection is not encrypted. Beyond a network that you trust, use an SSH tunnel or a TLS proxy.",
            ],
    match: host.then((peer) => hostMatch(peer, { program, place: flags.place })),
    withdraw: () => listener.close(),
  };
}

export async function join(
  typed: string,
  flags: SeatFlags & { code: string },
  signal?: AbortSignal,
): Promise<Match> {
  const address = parseAddress(typed);
  const { program, seat, path } = await prepareSide(flags, "Guest");
  const guest = await joinGame(
    {
      seat,
      address,
      code: flags.code,
      dial: dialFromNode,
      createLog: (events) => LogFile.create(path(), events),
    },
    signal,
  );
  return guestMatch(guest, { program, place: flags.place });
}

const JOIN_WORDS = /^\s*(?:battle\s+)?(?:join\s+)?/;
const JOIN_ARGUMENTS = /^(['"]?)(\S+?)\1(?:\s+(?:--code[\s=]+)?(['"]?)(.+?)\3)?$/;

/** Hosts or joins with the answers of a form. */
export function connect(request: ConnectRequest): Promise<Match> {
  return request.kind === "host" ? waitForGuest(request) : callHost(request);
}

async function waitForGuest({ answers, setup, flags, signal, showWaiting }: ConnectRequest): Promise<Match> {
  const bind = answers.reach === "the network" ? "0.0.0.0" : "127.0.0.1";
  const { joinLines, links, qrCode, advice, match, withdraw } = await invite(setup, {
    ...flags,
    bind,
    hints: answers.hints !== "off",
  });
  if (signal.aborted) withdraw();
  signal.throwIfAborted();
  const lines = [
    SEND.line,
    "",
    ...joinLines,
    "",
    SEND.link,
    "",
    ...links,
    "",
    ...advice('set "Open to" to the network'),
  ];
  showWaiting({ title: "Waiting for the guest", lines, qrCode });
  signal.addEventListener("abort", withdraw);
  return match.finally(() => signal.removeEventListener("abort", withdraw));
}

async function callHost({ answers, flags, signal, showWaiting }: ConnectRequest): Promise<Match> {
  const [address, code] = addressAndCode(answers.line);
  if (!code && /^https?:/i.test(address))
    throw new Refusal("usage", `to enter a club, quit and run "battle join ${shellWord(address)}"`);
  if (!code) throw new Refusal("usage", 'the host\'s line looks like "battle join HOST:PORT --code WORD"');
  showWaiting({ title: "Joining", lines: [`Calling ${address}…`] });
  return join(address, { ...flags, code }, signal);
}

/** From the line that a host prints, or from its link for a browser. */
function addressAndCode(line: string): [address: string, code?: string] {
  const [, , address = "", , code] = JOIN_ARGUMENTS.exec(line.replace(JOIN_WORDS, "").trim()) ?? [];
  return parseHostLink(address) ?? [address, code];
}
