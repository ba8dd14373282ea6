/** The one session, for the terminal and the browser: it gives each state of the app chart its work. */
import { type Actor, createActor } from "xstate";
import { appMachine, type Work, work } from "../../machines/app.ts";
import { openGame } from "./matches/open-game.ts";
import { homeScreen } from "./menus/home.ts";
import { pastGamesScreen } from "./menus/past-games.ts";
import { showPaper } from "./paper/paper-screen.ts";
import { gameView } from "./play/game-view.ts";
import { showReplay } from "./replay/replay-screen.ts";
import type { Scope, Session } from "./scope.ts";
import { fixedScreen, screenOf } from "./screen.ts";
import { showStats, showTraining } from "./stats/coaching.ts";

export type App = Actor<typeof appMachine>;

export function createApp(session: Session): App {
  const { platform, display, menus, club } = session;
  const run = (show: (scope: Scope) => void | Promise<void>): Work =>
    work((scope) => show({ ...session, ...scope }));
  const machine = appMachine.provide({
    actors: {
      showHome: run((scope) => (club?.isOpen() ? club.show(scope) : display.menu(homeScreen(scope)))),
      showClub: run((scope) => club?.show(scope)),
      showFriends: run((scope) => {
        if (menus.friends) display.menu(fixedScreen(menus.friends, scope));
        else scope.go({ type: "home" });
      }),
      showForm: run((scope) => display.menu(menus.form(scope))),
      showPastGames: run(async (scope) => {
        const screen = await pastGamesScreen(scope);
        if (!scope.signal.aborted) display.menu(screen);
      }),
      openGame: run(openGame),
      showPaper: run(showPaper),
      showStats: run(showStats),
      showTraining: run(showTraining),
      showReplay: run(showReplay),
      showGame: run((scope) => {
        const { play } = app.getSnapshot().children;
        if (play) display.game(screenOf(play, gameView, scope));
      }),
    },
  });
  const app: App = createActor(machine, {
    input: { platform, isScripted: display.isScripted, staysOpen: platform.staysOpen },
  });
  return app;
}
