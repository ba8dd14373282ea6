/** From the answers on a form to a game. */

import type { Rules } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { PRESETS, type Preset } from "../../game/rules.ts";
import { NODE } from "../../platform/node/node-platform.ts";
import { personHere } from "../../platform/node/person.ts";
import type { Answers, Display } from "../display.ts";
import { newMatch } from "../matches/local-match.ts";
import type { Match, SeatFlags } from "../matches/match.ts";
import { firstIn } from "./menus.ts";

const JOIN_LINE = /^\s*(?:battle\s+)?(?:join\s+)?(['"]?)(\S+?)\1\s+(?:--code[\s=]+)?(['"]?)(.+?)\3\s*$/;

export function chosenRules(answers: Answers): Rules {
  return PRESETS[answers.rules as Preset];
}

/** Or how the person gave up waiting for the other machine. */
export async function chosenGame(
  kind: string,
  answers: Answers,
  display: Display,
  { memory }: SeatFlags,
): Promise<Match | "back" | "quit"> {
  const setup = { rules: chosenRules(answers), first: firstIn(answers) };
  const flags = {
    place: answers.fleet === "by hand",
    name: personHere(answers.name).name,
    friend: answers.friend?.trim(),
  };
  if (kind === "computer" || kind === "keyboard")
    return newMatch(NODE, setup, answers.opponent ?? "human", { ...flags, memory });

  const { invite, join, SEND } = await import("../matches/hosting.ts");
  if (kind === "host") {
    const bind = answers.reach === "the network" ? "0.0.0.0" : "127.0.0.1";
    const invitation = await invite(setup, {
      ...flags,
      bind,
      hints: answers.hints !== "off",
    });
    const lines = [
      SEND.line,
      "",
      ...invitation.joinLines,
      "",
      SEND.link,
      "",
      ...invitation.links,
      "",
      ...invitation.advice('set "Open to" to the network'),
    ];
    const outcome = await display.waitFor(
      "Waiting for the guest",
      lines,
      invitation.match,
      invitation.qrCode,
    );
    if (typeof outcome === "string") invitation.withdraw();
    return outcome;
  }
  const [address, code] = addressAndCode(answers.line);
  if (!code) throw new Refusal("usage", 'the host\'s line looks like "battle join HOST:PORT --code WORD"');
  const calling = new AbortController();
  const outcome = await display.waitFor(
    "Joining",
    [`Calling ${address}…`],
    join(address, { ...flags, code }, calling.signal),
  );
  if (typeof outcome === "string") calling.abort();
  return outcome;
}

/** From the line that a host prints, or from its link for a browser. */
function addressAndCode(line: string): [address: string, code?: string | null] {
  const [, secure, page, fragment] = /^\s*http(s?)(:\/\/\S+)#(\S+)\s*$/.exec(line) ?? [];
  if (page) return [`ws${secure}${page}`, new URLSearchParams(fragment).get("code")];
  const [, , address, , code] = JOIN_LINE.exec(line) ?? [];
  return [address, code];
}
