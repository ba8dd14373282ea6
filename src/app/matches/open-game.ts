/** From a request for a game to one with its log open. */

import { rulesAnswered } from "../menus/rules-form.ts";
import type { GameRequest, MatchOpened, NewGame } from "../navigation.ts";
import { newPaperGame } from "../paper/paper-game.ts";
import type { WaitingView } from "../platform.ts";
import type { Scope } from "../scope.ts";
import { fixedScreen } from "../screen.ts";
import { dailyMatch } from "./daily-match.ts";
import { forkedMatch, newMatch, rematchAgainst } from "./local-match.ts";
import type { Match, PaperGame } from "./match.ts";

export async function openGame(scope: Scope): Promise<void> {
  const request = scope.cause as GameRequest;
  const game = await gameFor(request, scope);
  // The person has gone elsewhere meanwhile.
  if (scope.signal.aborted) await close(game);
  else if ("live" in game) scope.go({ type: "advise", paper: game });
  else scope.go({ type: "play", match: game, fleet: request.type === "new" ? request.fleet : undefined });
}

async function gameFor(request: GameRequest, scope: Scope): Promise<Match | PaperGame> {
  const { platform, flags, latest } = scope;
  const { name } = platform.person();
  switch (request.type) {
    case "new":
      return newGame(request, scope);
    case "resume": {
      const isLatest = latest?.type === "play" && latest.match.path === request.file;
      return platform.resume(request.file, { ...flags, name, ...(isLatest && latest.match.flags) });
    }
    case "daily":
      return dailyMatch(platform, platform.person());
    case "fork": {
      const { file, events, seq, lesson } = request;
      return { ...(await forkedMatch(platform, file, events, seq, { name, ...request.flags })), lesson };
    }
    case "playAgainst":
      return rematchAgainst(platform, (latest as MatchOpened).match, request.opponent);
  }
}

async function newGame({ kind, answers, place }: NewGame, scope: Scope): Promise<Match | PaperGame> {
  const { platform, display, signal } = scope;
  const setup = {
    rules: rulesAnswered(answers),
    first: answers.first === "the opponent" ? "p2" : "p1",
  } as const;
  const flags = {
    name: platform.person(answers.name).name,
    friend: answers.friend?.trim(),
    place,
    memory: scope.flags.memory !== false && (answers.memory ?? platform.settings.load().memory) !== "no",
  };
  if (kind === "paper") return newPaperGame(platform, setup.rules, undefined, flags.name);
  if (kind === "computer" || kind === "keyboard")
    return newMatch(platform, setup, kind === "computer" ? answers.opponent : "human", flags);
  const showWaiting = (view: WaitingView): void => display.waiting(fixedScreen(view, scope));
  return platform.connect({ kind, answers, setup, flags, signal, showWaiting });
}

async function close(game: Match | PaperGame): Promise<void> {
  if ("live" in game) return game.log.close();
  game.referee.game.close();
  await game.finish().finally(game.dismiss);
}
