/** The home screen. */
import { hasSeatIn } from "../../coach/people.ts";
import { dueOf } from "../../game/due.ts";
import { startOf } from "../../game/events.ts";
import type { Navigation } from "../navigation.ts";
import type { GameToContinue } from "../platform.ts";
import type { Scope } from "../scope.ts";
import { ModelScreen } from "../screen.ts";
import type { FormIntent } from "./form.ts";
import { gameInWords } from "./game-list.ts";
import type { MenuItem, MenuScreen, MenuView } from "./menu.ts";

export const toForm = (kind: string): Navigation => ({ type: "choose", kind });

export const ELSEWHERE = {
  pastGames: { label: "Past games", icon: "list", go: { type: "browse" } },
  train: { label: "Train", icon: "target", go: { type: "train" } },
  daily: { label: "Daily game", icon: "calendar", go: { type: "daily" } },
  stats: { label: "Stats", icon: "chart", go: { type: "stats" } },
} satisfies Record<string, MenuItem<never>>;

/** Its first list is the game to continue, if there is one. */
export function homeScreen(scope: Scope): MenuScreen<never> {
  const { cause, platform, menus } = scope;
  const person = platform.person();
  const left = gameLeft(scope);
  let game = left;
  const quickStart = menus.homeForm?.(scope);
  const items = menus.homeItems(person);
  const view = (): MenuView<never> => {
    const resume: MenuItem<never> | undefined = game && {
      label: "Continue",
      icon: "play",
      details: [gameInWords(game)],
      go: { type: "resume", file: game.file },
    };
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
