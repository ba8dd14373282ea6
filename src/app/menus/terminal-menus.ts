/** What only a terminal's menus offer: a form for each kind of game, hosting, a name and quitting. */
import { shortened } from "../../game/text.ts";
import type { Navigation } from "../navigation.ts";
import type { Settings } from "../platform.ts";
import type { Menus, Scope } from "../scope.ts";
import { type Answers, type Field, type Form, option } from "./form.ts";
import { FIRST, FORMS, FRIEND, NAME } from "./game-forms.ts";
import { ELSEWHERE, toForm } from "./home.ts";
import { formScreen, type MenuItem, type MenuScreen, type MenuView } from "./menu.ts";

const item = (label: string, about: string, go: Navigation): MenuItem<never> => ({
  label,
  details: [about],
  go,
});

const NEW_GAMES = [
  item("New game", "against the computer", toForm("computer")),
  item("A friend", "at this keyboard, or on another machine", { type: "friend" }),
  item("On paper", "advice for a game at a real table", toForm("paper")),
];

const FRIENDS: MenuView<never> = {
  title: "A friend",
  lists: [
    {
      items: [
        item("At this keyboard", "a curtain hides the fleets between turns", toForm("keyboard")),
        item("Host", "and send a friend the line to join with", toForm("host")),
        item("Join", "with the line that a friend has sent", toForm("join")),
      ],
    },
  ],
};

const PLACING: Field = {
  name: "placing",
  label: "Ships",
  options: [
    option("at random", "The ships are placed for you."),
    option("by hand", "You place the ships yourself."),
  ],
};
const SEEN_NAME: Field = { ...NAME, about: "What the other player sees you as." };
const OWN_NAME: Field = {
  ...NAME,
  about:
    "New games go under this name, and stats and training show only its games. With none, they show everyone's.",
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

const titled = (title: string, form: Form, ...more: Field[]): Form & { title: string } => ({
  ...form,
  title,
  fields: (answers) => [...form.fields(answers), ...more],
});
const blank = (action: string): Form => ({ fields: () => [], action: () => action });

const TERMINAL_FORMS = {
  computer: titled("New game", FORMS.computer, PLACING, OWN_NAME),
  keyboard: titled("Two at this keyboard", FORMS.keyboard, PLACING, OWN_NAME, {
    ...FRIEND,
    about: "For your friend's own stats.",
  }),
  paper: titled("A game on paper", FORMS.paper),
  host: titled(
    "Host a game",
    { ...FORMS.keyboard, action: () => "Host" },
    FIRST,
    PLACING,
    HINTS,
    REACH,
    SEEN_NAME,
  ),
  join: titled("Join a game", blank("Join"), LINE, PLACING, SEEN_NAME),
  name: titled("Who is playing", blank("Keep"), OWN_NAME),
};

export const TERMINAL_MENUS: Menus = {
  homeItems: ({ name = "to tell your games from others'" }) => [
    ...NEW_GAMES,
    { ...ELSEWHERE.pastGames, details: ["resume, replay or delete"] },
    { ...ELSEWHERE.train, details: ["try your own mistakes again"] },
    { ...ELSEWHERE.daily, details: ["one fleet a day, the same for everyone"] },
    { ...ELSEWHERE.stats, details: ["your record, trends and habits"] },
    item("Name", shortened(name, 40), toForm("name")),
    item("Quit", "", { type: "quit" }),
  ],
  friends: FRIENDS,
  form: gameFormScreen,
};

function gameFormScreen(scope: Scope): MenuScreen<never> {
  const { cause, platform, go } = scope;
  const kind = (cause.type === "choose" ? cause.kind : "computer") as keyof typeof TERMINAL_FORMS;
  const { title, ...form } = TERMINAL_FORMS[kind];
  const submit = (answers: Answers): void => {
    // The host's join command is not remembered: it works for one game, and holds the secret code.
    const { line, ...lasting } = answers;
    platform.settings.save(lasting);
    if (kind === "name") go({ type: "home" });
    else go({ type: "new", kind, answers, place: answers.placing === "by hand" });
  };
  return formScreen(scope, { title, lists: [] }, form, earlierAnswers(platform.settings), submit);
}

/** Releases kept the terminal's way of placing as `fleet`, which is the name of a rule. */
function earlierAnswers(settings: Settings): Answers {
  const saved = settings.load();
  const { fleet, ...others } = saved;
  return PLACING.options?.some(({ value }) => value === fleet) ? { placing: fleet, ...others } : saved;
}
