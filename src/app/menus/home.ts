/** The home screen, and the menu for playing a friend. */
import { hasSeatIn } from "../../coach/people.ts";
import { dueOf } from "../../game/due.ts";
import { startOf } from "../../game/events.ts";
import { shortened } from "../../game/text.ts";
import type { Navigation } from "../navigation.ts";
import type { GameToContinue } from "../platform.ts";
import type { Scope } from "../scope.ts";
import { ModelScreen } from "../screen.ts";
import type { FormIntent } from "./form.ts";
import { gameInWords } from "./game-list.ts";
import type { MenuItem, MenuScreen, MenuView } from "./menu.ts";
import { QuickStart } from "./quick-start.ts";

type Item = MenuItem<never>;

const item = (label: string, about: string, go: Navigation, icon?: Item["icon"]): Item => ({
  ...{ label, go, icon },
  details: [about],
});
const form = (kind: string): Navigation => ({ type: "choose", kind });

const NEW_GAMES = [
  item("New game", "against the computer", form("computer")),
  item("A friend", "at this keyboard, or on another machine", { type: "friend" }),
  item("On paper", "advice for a game at a real table", form("paper")),
];
const ELSEWHERE = [
  item("Past games", "resume, replay or delete", { type: "browse" }, "list"),
  item("Train", "try your own mistakes again", { type: "train" }, "target"),
  item("Daily game", "one fleet a day, the same for everyone", { type: "daily" }, "calendar"),
  item("Stats", "your record, trends and habits", { type: "stats" }, "chart"),
];

export const FRIENDS: MenuView<never> = {
  title: "A friend",
  lists: [
    {
      items: [
        item("At this keyboard", "a curtain hides the fleets between turns", form("keyboard")),
        item("Host", "and send a friend the line to join with", form("host")),
        item("Join", "with the line that a friend has sent", form("join")),
      ],
    },
  ],
};

/** Its first list is the game to continue, if there is one. With pictures, one form takes the place of the ways to a new game. */
export function homeScreen(scope: Scope): MenuScreen<never> {
  const { cause, platform, display } = scope;
  const person = platform.person();
  const left = gameLeft(scope);
  let game = left;
  const quickStart = display.hasPictures ? new QuickStart(scope) : undefined;
  const name = item("Name", shortened(person.name ?? "to tell your games from others'", 40), form("name"));
  const items = [
    ...(quickStart ? ELSEWHERE : [...NEW_GAMES, ...ELSEWHERE, name]),
    ...(platform.invitation?.() ? [item("Join the host", "", form("join"), "next")] : []),
    ...(platform.staysOpen ? [] : [item("Quit", "", { type: "quit" })]),
  ];
  const view = (): MenuView<never> => {
    const resume = game && item("Continue", gameInWords(game), { type: "resume", file: game.file }, "play");
    return {
      title: "Home",
      isHome: true,
      notice: "notice" in cause ? cause.notice : undefined,
      lists: [{ items: resume ? [resume] : [] }, { items }],
      form: quickStart?.view(),
      focus: resume?.label,
      back: (game?.file === left?.file && resume?.go) || { type: "quit" },
    };
  };
  const screen = new ModelScreen(scope, view, (intent: FormIntent) => quickStart?.send(intent));
  // The screen does not wait for storage.
  screen.update(async () => {
    game = await platform.gameToContinue(person, left);
  });
  return screen;
}

/** The person's unfinished game that they have just come from, even one without a move. */
function gameLeft({ latest, platform }: Scope): GameToContinue | undefined {
  if (!latest) return undefined;
  const onPaper = latest.type === "advise";
  const [file, game] = onPaper
    ? [latest.paper.log.path, latest.paper.live]
    : [latest.match.path, latest.match.referee.game];
  const [start, person] = [startOf(game.events), platform.person()];
  const isTheirs = !person.name || hasSeatIn(start, person);
  return isTheirs && dueOf(game.state).type !== "nothing" ? { file, start, onPaper } : undefined;
}
