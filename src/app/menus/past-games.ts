/** The saved games, to resume, replay, download or delete. */
import type { GameEvent } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { asRefusal } from "../../game/refusal.ts";
import { isSolo } from "../../game/turns.ts";
import { resumes, type SavedGame } from "../../referee/saved-game.ts";
import { personIn } from "../../referee/seating.ts";
import { playerScene } from "../maps/scene.ts";
import { fileName } from "../platform.ts";
import type { Scope } from "../scope.ts";
import { ModelScreen } from "../screen.ts";
import { textOf } from "../words/line.ts";
import { noticeOf } from "../words/notice.ts";
import type { Thumbnail } from "./form.ts";
import { gameRows } from "./game-list.ts";
import type { MenuAction, MenuItem, MenuList, MenuScreen, MenuView } from "./menu.ts";

export type PastGamesIntent =
  { readonly type: "delete" | "download"; readonly file: string } | { readonly type: "more" };

/** A thumbnail takes a whole log to draw, so a list with pictures grows by this many games at a time. */
const PAGE = 24;
const MORE: MenuItem<PastGamesIntent> = { label: "Show more", intent: { type: "more" } };

export async function pastGamesScreen(scope: Scope): Promise<MenuScreen<PastGamesIntent>> {
  const { platform, display, cause } = scope;
  const focus = cause.type === "browse" ? cause.file : undefined;
  const thumbnails = new Map<string, Thumbnail | undefined>();
  let games = [...(await platform.savedGames())];
  let shown = display.hasPictures ? PAGE + games.findIndex(({ file }) => file === focus) + 1 : games.length;
  let notice: string | undefined;
  let inClubs: MenuList<never> | undefined;

  const view = (): MenuView<PastGamesIntent> => {
    const items = gameRows(games, "when")
      .slice(0, shown)
      .map(([result, shots, rules, players, kin, when], index): MenuItem<PastGamesIntent> => {
        const { file } = games[index];
        return {
          id: file,
          label: textOf(players) || fileName(file),
          details: [result, shots, rules, kin, when],
          thumbnail: thumbnails.get(file),
          go: { type: resumes(games[index]) ? "resume" : "replay", file },
          actions: actionsFor(games[index], !!platform.downloadGame),
        };
      });
    const empty = "There are none yet. Every game is saved here as you play it.";
    const lists = [
      ...(inClubs ? [inClubs] : []),
      { title: inClubs && "Saved here", items, empty },
      ...(games.length > shown ? [{ items: [MORE] }] : []),
    ];
    return { title: "Past games", notice, focus, lists };
  };

  const loadThumbnails = async (): Promise<void> => {
    if (!display.hasPictures) return;
    for (const { file } of games.slice(0, shown).filter(({ file }) => !thumbnails.has(file))) {
      if (scope.signal.aborted) return;
      const events = await platform.savedEvents?.(file);
      screen.update(() => void thumbnails.set(file, events && thumbnailOf(events)));
    }
  };

  const remove = async (file: string): Promise<void> => {
    try {
      await platform.deleteGame(file);
      games = games.filter((game) => game.file !== file);
      notice = `${fileName(file)} is deleted.`;
    } catch (error) {
      notice = noticeOf(asRefusal(error));
    }
  };

  const screen = new ModelScreen(scope, view, async (intent: PastGamesIntent) => {
    if (intent.type === "more") shown += PAGE;
    else if (intent.type === "download") await platform.downloadGame?.(intent.file);
    else await remove(intent.file);
    await loadThumbnails();
  });
  screen.update(loadThumbnails);
  screen.update(async () => {
    inClubs = await scope.club?.games?.();
  });
  return screen;
}

function actionsFor({ file }: SavedGame, canDownload: boolean): MenuAction<PastGamesIntent>[] {
  const confirm = { question: `Delete ${fileName(file)}?`, yes: "Delete for good", no: "Keep it" };
  const download = {
    label: "Download",
    key: "s",
    icon: "download",
    intent: { type: "download", file },
  } as const;
  return [
    { label: "Replay", key: "d", icon: "chart", go: { type: "replay", file } },
    ...(canDownload ? [download] : []),
    { label: "Delete", key: "x", icon: "bin", intent: { type: "delete", file }, confirm },
  ];
}

/** The waters that the person shot at. A fleet shows only once the game is over. */
function thumbnailOf(events: readonly GameEvent[]): Thumbnail {
  const state = fold(events);
  const [, { tiles, ships }] = playerScene(state, isSolo(state.rules) ? state.first : personIn(state));
  return { tiles, ships, marked: [] };
}
