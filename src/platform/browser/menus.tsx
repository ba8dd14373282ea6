/** The screens that lead to a game: home, past games and a host's invitation. */

import { gameInWords, gameRows } from "../../app/menus/game-list.ts";
import type { Navigation } from "../../app/navigation.ts";
import { STYLE } from "../../app/words/line.ts";
import { hasSeatIn } from "../../coach/people.ts";
import type { Frame } from "../../ui/browser/frame.tsx";
import { Home, type HomeProps } from "../../ui/browser/home.tsx";
import { JoinScreen, PastGamesScreen } from "../../ui/browser/small-screens.tsx";
import { personHere } from "./browser-platform.ts";
import type { Row } from "./database.ts";
import { downloadSaved } from "./files.ts";
import type { Invitation } from "./guest.ts";
import { resumes, type SavedGames } from "./saved-games.ts";
import { settings, switchTheme } from "./settings.ts";

/** `random` teaches nothing, and is no fun to beat. */
const FIRST_OPPONENT = "hunt";

export function showHome(
  frame: Frame,
  rows: Promise<readonly Row[]>,
  props: Pick<HomeProps, "notice" | "offersJoin" | "open">,
): Promise<Navigation> {
  return new Promise((resolve) => {
    let unfinished: HomeProps["unfinished"];
    // The page does not wait for storage to show a game that can be played.
    void rows.then((all) => {
      const person = personHere();
      const isTheirs = ({ start }: Row): boolean => !!start && hasSeatIn(start, person);
      const row = all.find((each) => resumes(each) && !each.win && !each.untouched && isTheirs(each));
      unfinished = row && { file: row.file, words: gameInWords(row) };
      frame.redraw();
    });
    const answers = { opponent: FIRST_OPPONENT, ...settings.load() };
    frame.show(() => (
      <Home
        {...{ ...props, answers, unfinished, switchTheme }}
        drafts={settings}
        remember={settings.save}
        go={resolve}
      />
    ));
  });
}

export function pickGame(frame: Frame, games: SavedGames, signal: AbortSignal): Promise<Navigation> {
  return new Promise((go) => {
    const list = async (): Promise<void> => {
      const rows = await games.list();
      const listed = gameRows(rows, "when").map((cells, index) => {
        const { file, damage, isFoul } = rows[index];
        const flaw = damage ? "damaged" : isFoul && "foul play";
        return {
          file,
          cells: flaw ? cells.with(0, [flaw, STYLE.bad]) : cells,
          resumes: resumes(rows[index]),
        };
      });
      if (signal.aborted) return;
      frame.show(() => (
        <PastGamesScreen
          games={listed}
          go={go}
          download={(file) => downloadSaved(games, file)}
          remove={(file) => games.remove(file).then(list)}
        />
      ));
    };
    void list();
  });
}

export function askToJoin(frame: Frame, asked: Invitation): Promise<Navigation> {
  return new Promise((go) =>
    frame.show(() => <JoinScreen key={asked.code} {...asked} name={settings.load().name ?? ""} go={go} />),
  );
}
