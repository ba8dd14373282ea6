/** The forms that start a game, and the one that asks for a name. */
import { Refusal } from "../../game/refusal.ts";
import { LONGEST_NAME } from "../../players/agent.ts";
import type { Opponent } from "../../players/roster.ts";
import type { Invitation, Settings } from "../platform.ts";
import type { Scope } from "../scope.ts";
import { type Answers, type Field, type Form, formScreen, option } from "./form.ts";
import type { MenuScreen } from "./menu.ts";
import { OPPONENT_OPTIONS, opponentName } from "./opponents.ts";
import { ruleFields, rulesAnswered } from "./own-rules.ts";

const OPPONENT: Field = {
  name: "opponent",
  label: "Opponent",
  look: "rows",
  options: OPPONENT_OPTIONS,
  // `random` teaches nothing, and is no fun to beat.
  initial: "hunt",
};
const FIRST: Field = { name: "first", label: "Who starts", options: [option("you"), option("the opponent")] };
const MEMORY: Field = { name: "memory", label: "Expert studies you", options: [option("yes"), option("no")] };
export const PLACING: Field = {
  name: "placing",
  label: "Ships",
  options: [
    option("at random", "The ships are placed for you."),
    option("by hand", "You place the ships yourself."),
  ],
};
const NAME: Field = {
  name: "name",
  label: "Your name",
  about: "What the other player sees you as.",
  maxLength: LONGEST_NAME,
};
const OWN_NAME: Field = {
  ...NAME,
  about:
    "New games go under this name, and stats and training show only its games. With none, they show everyone's.",
};
const FRIEND: Field = {
  ...NAME,
  name: "friend",
  label: "Friend's name",
  about: "For your friend's own stats.",
};
const HINTS: Field = {
  name: "hints",
  label: "Hints",
  options: [option("allowed", "The other side is told of each."), option("off")],
};
const REACH: Field = {
  name: "reach",
  label: "Open to",
  options: [
    option("this machine", "Only this one, or a friend through an SSH tunnel."),
    option("the network", "Whoever has the code. Nothing is encrypted."),
  ],
};
const LINE: Field = {
  name: "line",
  label: "Host's line",
  about: 'Paste the line that the host sent, which starts with "battle join".',
};
const CODE: Field = { name: "code", label: "The host's code", maxLength: 200 };

export const FORMS = {
  computer: {
    title: "New game",
    fields: (answers) => [
      ...ruleFields(answers),
      ...[OPPONENT, FIRST, PLACING],
      ...(answers.opponent === "expert" ? [MEMORY] : []),
      OWN_NAME,
    ],
    action: ({ opponent }) => `Play against ${opponentName(opponent as Opponent)}`,
    check: rulesAnswered,
  },
  keyboard: {
    title: "Two at this keyboard",
    fields: (answers) => [...ruleFields(answers), PLACING, OWN_NAME, FRIEND],
    action: () => "Play",
    check: rulesAnswered,
  },
  paper: { title: "A game on paper", fields: ruleFields, action: () => "Advise me", check: rulesAnswered },
  host: {
    title: "Host a game",
    fields: (answers) => [...ruleFields(answers), FIRST, PLACING, HINTS, REACH, NAME],
    action: () => "Host",
    check: rulesAnswered,
  },
  join: { title: "Join a game", fields: () => [LINE, PLACING, NAME], action: () => "Join" },
  name: { title: "Who is playing", fields: () => [OWN_NAME], action: () => "Keep" },
} satisfies Record<string, Form & { title: string }>;

export function gameFormScreen(scope: Scope): MenuScreen<never> {
  const { cause, platform, go } = scope;
  const kind = (cause.type === "choose" ? cause.kind : "computer") as keyof typeof FORMS;
  const invitation = kind === "join" && platform.invitation?.();
  if (invitation) return invitationScreen(scope, invitation);
  const { title, ...form } = FORMS[kind];
  return formScreen(scope, { title, lists: [] }, form, earlierAnswers(platform.settings), (answers) => {
    // A host's line is good for one game, and holds its code.
    const { line, ...lasting } = answers;
    platform.settings.save(lasting);
    go(
      kind === "name"
        ? { type: "home" }
        : { type: "new", kind, answers, place: answers.placing === "by hand" },
    );
  });
}

/** Releases kept the terminal's way of placing as `fleet`, which is the name of a rule. */
export function earlierAnswers(settings: Settings): Answers {
  const saved = settings.load();
  const { fleet, ...others } = saved;
  return PLACING.options?.some(({ value }) => value === fleet) ? { placing: fleet, ...others } : saved;
}

/** For a page that comes from a host. The code is asked for only if the link has none that works. */
function invitationScreen(scope: Scope, { code = "", notice, unfinished }: Invitation): MenuScreen<never> {
  const form: Form = {
    fields: () => [{ ...NAME, placeholder: "Guest" }, ...(!code || notice ? [CODE] : [])],
    action: () => (unfinished ? "Join a new game" : "Join"),
    check(answers) {
      if (!(answers.code ?? code).trim()) throw new Refusal("usage", "ask the host for the code");
    },
  };
  const items = unfinished
    ? [{ label: "Continue your game", icon: "play", go: { type: "resume", file: unfinished } } as const]
    : [];
  const page = {
    title: "You are invited to a game",
    subtitle:
      "Your fleet stays in this browser until the game is over. Then both fleets are checked against every answer.",
    notice,
    lists: [{ items }],
    focus: items[0]?.label,
  };
  return formScreen(scope, page, form, { ...scope.platform.settings.load(), code }, (answers) =>
    scope.go({ type: "new", kind: "join", answers: { code, ...answers }, place: true }),
  );
}
