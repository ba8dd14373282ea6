import type { ComponentChildren } from "preact";
import type { Display } from "../../app/display.ts";
import type { Settings } from "../../app/platform.ts";
import type { Screen } from "../../app/screen.ts";
import type { Frame } from "./frame.tsx";
import { Game } from "./game/game-screen.tsx";
import { Home, type PageTools } from "./home.tsx";
import { Menu } from "./menu.tsx";
import { PaperPage } from "./paper-screen.tsx";
import { showViewer } from "./replay/viewer.tsx";
import { WaitingScreen } from "./small-screens.tsx";
import { GradingPage, StatsPage } from "./stats-screen.tsx";
import { TrainingPage } from "./training-screen.tsx";

/** The browser's drawing of each screen. */
export function pageDisplay(frame: Frame, settings: Settings, tools: PageTools): Display {
  const { download } = tools;
  const show = (screen: Pick<Screen<unknown>, "subscribe">, draw: () => ComponentChildren): void => {
    screen.subscribe(frame.redraw);
    frame.show(draw);
  };
  return {
    hasPictures: true,
    menu: (screen) =>
      show(screen, () =>
        screen.view().isHome ? (
          <Home {...{ screen, ...tools }} />
        ) : (
          <Menu screen={screen} switchTheme={tools.switchTheme} />
        ),
      ),
    game: (screen) => show(screen, () => <Game {...{ screen, settings, download }} />),
    paper: (screen) => show(screen, () => <PaperPage key={screen.view().file} {...{ screen, download }} />),
    grading: (screen) => show(screen, () => <GradingPage screen={screen} />),
    stats: (screen) => show(screen, () => <StatsPage screen={screen} />),
    training: (screen) => show(screen, () => <TrainingPage screen={screen} />),
    replay: (screen) => showViewer(frame, screen, () => download(screen.view().file)),
    waiting: (screen) =>
      show(screen, () => <WaitingScreen {...screen.view()} onBack={() => screen.go({ type: "back" })} />),
  };
}
