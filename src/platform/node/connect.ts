/** Hosting and joining from the menus. */
import type { Match } from "../../app/matches/match.ts";
import type { ConnectRequest } from "../../app/platform.ts";
import { Refusal } from "../../game/refusal.ts";
import { invite, join, SEND } from "./hosting.ts";

const JOIN_LINE = /^\s*(?:battle\s+)?(?:join\s+)?(['"]?)(\S+?)\1\s+(?:--code[\s=]+)?(['"]?)(.+?)\3\s*$/;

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
  if (!code) throw new Refusal("usage", 'the host\'s line looks like "battle join HOST:PORT --code WORD"');
  showWaiting({ title: "Joining", lines: [`Calling ${address}…`] });
  return join(address, { ...flags, code }, signal);
}

/** From the line that a host prints, or from its link for a browser. */
function addressAndCode(line: string): [address: string, code?: string | null] {
  const [, secure, page, fragment] = /^\s*http(s?)(:\/\/\S+)#(\S+)\s*$/.exec(line) ?? [];
  if (page) return [`ws${secure}${page}`, new URLSearchParams(fragment).get("code")];
  const [, , address, , code] = JOIN_LINE.exec(line) ?? [];
  return [address, code];
}
