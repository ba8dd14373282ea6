/** What only a page's menus offer: a form on the home screen, and joining the host that served the page. */
import { Refusal } from "../../game/refusal.ts";
import type { Menus, Scope } from "../scope.ts";
import type { Field, Form } from "./form.ts";
import { NAME } from "./game-forms.ts";
import { ELSEWHERE, toForm } from "./home.ts";
import { formScreen, type MenuScreen } from "./menu.ts";
import { QuickStart } from "./quick-start.ts";

export interface Invitation {
  readonly code?: string;
  /** What went wrong with the last try. */
  readonly notice?: string;
  /** The latest game with this host and code that the guest can go back to. */
  readonly unfinished?: string;
}

const JOIN = { label: "Join the host", icon: "next", go: toForm("join") } as const;
const CODE: Field = { name: "code", label: "The host's code", maxLength: 200 };

export function pageMenus(guest?: { readonly invitation: Invitation }): Menus {
  return {
    homeItems: () => [...Object.values(ELSEWHERE), ...(guest ? [JOIN] : [])],
    homeForm: (scope) => new QuickStart(scope),
    form: (scope) => invitationScreen(scope, guest?.invitation ?? {}),
  };
}

/** The code is asked for only if the link has none that works. */
function invitationScreen(scope: Scope, { code = "", notice, unfinished }: Invitation): MenuScreen<never> {
  const joining: Form = {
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
  return formScreen(scope, page, joining, { ...scope.platform.settings.load(), code }, (answers) =>
    scope.go({ type: "new", kind: "join", answers: { code, ...answers }, place: true }),
  );
}
