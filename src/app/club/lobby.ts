/** The lobby, which is the home screen in a club. It follows the club live. */

import { waitingFirst, waitsForYou } from "../../club/standing.ts";
import type { ClubGame, ClubLobby, Member } from "../../game/events.ts";
import { plural } from "../../game/text.ts";
import { ELSEWHERE } from "../menus/home.ts";
import type { MenuAction, MenuItem, MenuList, MenuScreen, MenuView } from "../menus/menu.ts";
import type { ClubStep } from "../navigation.ts";
import type { Scope } from "../scope.ts";
import { ModelScreen } from "../screen.ts";
import { STYLE } from "../words/line.ts";
import type { ClubClient } from "./client.ts";
import { nameOf, playersOf, RECONNECTING, ratingOf, standingIn, termsInWords } from "./club-words.ts";

type LobbyIntent = { readonly type: "allowNotifications" };
type Item = MenuItem<LobbyIntent>;

const LATEST_FINISHED = 3;
const NOTHING: ClubLobby = { mine: [], finished: [], challenges: [], watch: [], ladder: [] };

export const toStep = (step: ClubStep["step"], more?: Partial<ClubStep>): ClubStep => ({
  type: "club",
  step,
  ...more,
});

export function lobbyScreen(client: ClubClient, scope: Scope, notice?: string): MenuScreen<LobbyIntent> {
  const view = (): MenuView<LobbyIntent> => lobbyView(client, notice);
  const screen = new ModelScreen(scope, view, async (_: LobbyIntent) => {
    await client.device.notificationRequest?.()?.();
  });
  // A dialogue prints the lobby again at each change, so only a real one counts.
  let shown = JSON.stringify(view());
  const refresh = (): void => {
    if (!client.api.token) screen.go({ type: "home" });
    const before = shown;
    shown = JSON.stringify(view());
    if (shown !== before) screen.update(() => {});
  };
  client.subscribe(refresh, scope.signal);
  return screen;
}

export function lobbyView(client: ClubClient, notice?: string): MenuView<LobbyIntent> {
  const { me, lobby = NOTHING, connection, device } = client;
  const lists: MenuList<LobbyIntent>[] = [
    { title: "Your games", items: waitingFirst(lobby.mine).map(gameItem) },
    {
      items: [
        {
          label: "New game",
          details: ["challenge someone, or the computer"],
          icon: "play",
          go: toStep("form"),
        },
      ],
    },
    {
      title: "Open challenges",
      items: lobby.challenges.map(challengeItem),
      empty: "There are none just now.",
    },
    { title: "Games to watch", items: lobby.watch.map(gameItem) },
    {
      title: lobby.ladder.some((member) => ratingOf(member).endsWith("?"))
        ? "Ladder (? means too few games to be sure)"
        : "Ladder",
      items: lobby.ladder.map((member, rank) => ladderItem(member, rank, me?.member)),
      empty: "It fills as rated games are finished.",
    },
    { title: "Finished", items: finishedItems(lobby.finished) },
    { title: "More", items: moreItems(!!device.notificationRequest?.()) },
  ];
  return {
    title: me ? `${nameOf(me.member)} at the club` : "The club",
    notice: connection.isLost ? RECONNECTING : notice,
    lists: lists.filter(({ items, empty }) => items.length > 0 || empty),
    back: { type: "quit" },
  };
}

/** One's own game of any status, or another's to watch. */
export function gameItem(game: ClubGame): MenuItem<never> {
  const { id, you, status } = game;
  const isChallenged = status === "open" && waitsForYou(game);
  const callOff: MenuAction<never> = {
    label: isChallenged ? "Decline" : "Call off",
    key: "x",
    go: toStep("callOff", { id }),
  };
  const afterwards: MenuAction<never>[] = [
    { label: "Rematch", key: "r", go: toStep("rematch", { id }) },
    { label: "Download", key: "s", icon: "download", go: toStep("download", { id }) },
  ];
  return {
    id,
    label: playersOf(game),
    details: [...(you ? [standingIn(game)] : []), ...termsInWords(game)],
    go: toStep(isChallenged ? "accept" : "open", { id }),
    actions: status === "open" ? [callOff] : status === "finished" ? afterwards : [],
  };
}

function challengeItem(game: ClubGame): Item {
  const { id, p1 } = game;
  return {
    id,
    label: nameOf(p1),
    details: [ratingOf(p1), ...termsInWords(game)],
    go: toStep("accept", { id }),
  };
}

/** Choosing a player challenges them. */
function ladderItem(member: Member, rank: number, me?: Member): Item {
  const { id, name, games = 0, wins = 0 } = member;
  return {
    id: `player ${id}`,
    label: `${rank + 1}. ${nameOf(member)}`,
    details: [
      [ratingOf(member), STYLE.accent],
      `won ${wins} of ${plural(games, "game")}`,
      id === me?.id ? "you" : "",
    ],
    go: toStep("form", id === me?.id ? {} : { answers: { against: "player", to: name } }),
  };
}

function finishedItems(games: readonly ClubGame[]): Item[] {
  const all: Item = { label: "All your finished games", icon: "list", go: toStep("finished") };
  return [...games.slice(0, LATEST_FINISHED).map(gameItem), ...(games.length > LATEST_FINISHED ? [all] : [])];
}

function moreItems(mayAskToNotify: boolean): Item[] {
  const notify: Item = {
    label: "Notify me",
    details: ["when it is my turn, while this page is open"],
    intent: { type: "allowNotifications" },
  };
  return [
    { label: "Invite a friend", details: ["the link to this club"], go: toStep("invite") },
    {
      label: "Another device",
      details: ["play as yourself on a phone or in a terminal"],
      go: toStep("newDevice"),
    },
    ...(mayAskToNotify ? [notify] : []),
    ...Object.values(ELSEWHERE).map(({ label, go }) => ({ label, go })),
  ];
}
