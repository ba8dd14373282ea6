/** The work of the app chart's `club` state. Each step asks the club for something, and shows a menu or leads on. */
import { renderSVG } from "uqr";
import { PAGE } from "../../club/standing.ts";
import type { ClubGame } from "../../game/events.ts";
import { asRefusal, Refusal } from "../../game/refusal.ts";
import { sentence } from "../../game/text.ts";
import type { Field, Form } from "../menus/form.ts";
import { NAME } from "../menus/game-forms.ts";
import { formScreen, type MenuItem, type MenuView, type SharedLink } from "../menus/menu.ts";
import type { ClubStep } from "../navigation.ts";
import type { Settings } from "../platform.ts";
import type { Scope } from "../scope.ts";
import { fixedScreen } from "../screen.ts";
import { noticeOf } from "../words/notice.ts";
import { qrLines } from "../words/qr-code.ts";
import { rulesInWords } from "../words/words.ts";
import { isTemporary } from "./api.ts";
import { CHALLENGE_FORM, challengeFrom } from "./challenge-form.ts";
import type { ClubClient } from "./client.ts";
import { CALLED_OFF, openClubMatch, whenAnswered } from "./club-match.ts";
import { callInWords, nameOf, playersOf, RECONNECTING, termsInWords } from "./club-words.ts";
import { type ClubLink, formatClubLink, gameFileOf } from "./links.ts";
import { gameItem, lobbyScreen, toStep } from "./lobby.ts";

const INVITATION: Field = {
  name: "invite",
  label: "Invitation",
  about: "A member of the club can give it to you.",
};
const ON_THIS_MACHINE = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

type Steps = Record<ClubStep["step"], (step: ClubStep) => void | Promise<void>>;

export class ClubSteps implements Steps {
  private readonly api: ClubClient["api"];

  constructor(
    private readonly client: ClubClient,
    private readonly scope: Scope,
  ) {
    this.api = client.api;
  }

  /** It never fails, because every failure leads here. */
  async home(notice?: string): Promise<void> {
    const { client, scope, api } = this;
    // The socket keeps the lobby up to date, a moment late. A dialogue cannot draw it again, so it asks first.
    const mustLoad = api.token && (!client.lobby || scope.display.isDialogue);
    const failure =
      mustLoad &&
      (await client.loadLobby().catch((error) => (isTemporary(error) ? undefined : noticeOf(error))));
    if (scope.signal.aborted) return;
    if (api.token) scope.display.menu(lobbyScreen(client, scope, failure || notice));
    else await this.askName(toStep("signUp", { notice }));
  }

  async signUp(step: ClubStep): Promise<void> {
    const { client, scope } = this;
    const { id, answers: { name, invite = client.device.account.load().invite } = {} } = step;
    try {
      if (!name.trim()) throw new Refusal("usage", "type a name to play under");
      await client.signIn((api) => api.signUp({ name, invite: invite?.trim() }));
    } catch (error) {
      const { code } = asRefusal(error);
      if (code === "not-invited") client.device.account.save({ invite: "" });
      return this.askName({ ...step, notice: noticeOf(error) });
    }
    adoptName(scope.platform.settings, name.trim());
    scope.go(id ? toStep("accept", { id }) : { type: "home" });
  }

  /** There is no password, so a link must not replace this device's player unasked. */
  async useDevice({ id: code = "", answers }: ClubStep): Promise<void> {
    const { client, scope, api } = this;
    if (api.token && !answers) {
      const { name } = client.device.account.load();
      return this.show({
        title: "Change the player?",
        subtitle: `This device plays as ${name}. The link signs it in as the player who made the link. Without another device, you cannot come back as ${name}.`,
        lists: [
          {
            items: [
              { label: `Stay as ${name}`, go: { type: "home" } },
              { label: "Use the link", go: toStep("useDevice", { id: code, answers: {} }) },
            ],
          },
        ],
      });
    }
    await client.signIn(() => api.useDeviceCode(code));
    adoptName(scope.platform.settings, (await api.me()).member.name);
    scope.go({ type: "home" });
  }

  async newDevice(): Promise<void> {
    const share = this.shared({ device: await this.api.newDeviceCode() });
    const subtitle = `Open this link on your other device, or give it to "battle join" in quotes. It works once, within ten minutes. Whoever uses it plays as you.`;
    this.show({ title: "Another device", subtitle, ...share, lists: [] }, { club: "" });
  }

  async invite(): Promise<void> {
    const share = this.shared({ invite: (await this.api.me()).invite });
    const subtitle = "Whoever opens this link can type a name and play.";
    this.show({ title: "Invite a friend", subtitle, ...share, lists: [] }, { club: "invite" });
  }

  form({ answers, notice }: ClubStep): void {
    const { scope, client } = this;
    const earlier = { ...client.device.account.load(), ...answers };
    client.device.showPlace?.({ club: "form" });
    scope.display.menu(
      formScreen(scope, { title: "New game", notice, lists: [] }, CHALLENGE_FORM, earlier, (answers) =>
        scope.go(toStep("challenge", { answers })),
      ),
    );
  }

  async challenge({ answers = {} }: ClubStep): Promise<void> {
    let game: ClubGame;
    try {
      game = await this.api.challenge(challengeFrom(answers));
    } catch (error) {
      return this.scope.go(toStep("form", { answers, notice: noticeOf(asRefusal(error)) }));
    }
    this.client.device.account.save(answers);
    await this.enter(game);
  }

  async open(step: ClubStep): Promise<void> {
    const { id = "" } = step;
    await this.enter(await this.whenReachable(id));
  }

  /** A game that can no longer be joined is opened as it is. */
  async accept({ id = "" }: ClubStep): Promise<void> {
    const game = await this.api.game(id);
    const mayJoin = game.status === "open" && game.you !== "p1" && this.api.token;
    await this.enter(mayJoin ? await this.api.act(id, "join") : game);
  }

  async rematch({ id = "" }: ClubStep): Promise<void> {
    await this.enter(await this.api.act(id, "rematch"));
  }

  async callOff({ id = "" }: ClubStep): Promise<void> {
    await this.api.act(id, "call-off");
    this.scope.go({ type: "home", notice: noticeOf(CALLED_OFF) });
  }

  async download({ id = "" }: ClubStep): Promise<void> {
    const { events } = await this.api.log(id);
    this.scope.go({ type: "home", notice: this.client.device.download(gameFileOf(id), events) });
  }

  async finished({ answers }: ClubStep): Promise<void> {
    const games = await this.api.finishedGames(answers && Number(answers.before));
    const before = String(games.at(-1)?.changedAt);
    const earlier: MenuItem<never> = {
      label: "Earlier games",
      go: toStep("finished", { answers: { before } }),
    };
    const items = [...games.map(gameItem), ...(games.length >= PAGE ? [earlier] : [])];
    this.show(
      { title: "Your finished games", lists: [{ items, empty: "There are no more." }] },
      { club: "finished" },
    );
  }

  /** A page that is reloaded while the club is down waits there for its game. */
  private async whenReachable(id: string): Promise<ClubGame> {
    const { api, client, scope } = this;
    try {
      return await api.game(id);
    } catch (error) {
      if (asRefusal(error).code === "unauthorized") await client.loadLobby();
      else if (!isTemporary(error)) throw error;
      else {
        this.show({ title: "The club", notice: RECONNECTING, lists: [] });
        await new Promise<void>((resolve) =>
          client.subscribe(() => client.connection.isLive && resolve(), scope.signal),
        );
      }
      return api.game(id);
    }
  }

  /** Leads to the screen that suits the game's status and the person's seat. */
  private async enter(game: ClubGame): Promise<void> {
    const { client, scope } = this;
    if (game.status === "called-off") throw CALLED_OFF;
    if (game.status === "open") return this.showChallenge(game);
    if (game.status === "finished" || !game.you)
      return scope.go({ type: "replay", file: gameFileOf(game.id) });
    const match = await openClubMatch(client, game, { place: scope.flags.place });
    if (!scope.signal.aborted) scope.go({ type: "play", match });
  }

  private async showChallenge(game: ClubGame): Promise<void> {
    const { client, scope, api } = this;
    const { id, you, p1, p2 } = game;
    const terms = `${sentence(termsInWords(game).join(", "))} ${rulesInWords(game.rules)}`;
    const place = { game: gameFileOf(id) };
    const title =
      you === "p1" ? `Waiting for ${p2 ? nameOf(p2) : "an opponent"}` : `${nameOf(p1)} challenges you`;
    if (!api.token && !p2) return this.askName(toStep("signUp", { id }), { title, subtitle: terms });
    const callOff = (label: string): MenuItem<never> => ({ label, go: toStep("callOff", { id }) });
    if (you === "p1") {
      const wait: MenuItem<never> = {
        label: "Wait in the lobby",
        details: ["the challenge stays open"],
        go: { type: "home" },
      };
      const share = p2 ? {} : this.shared({ game: id, invite: (client.me ?? (await api.me())).invite });
      const subtitle = p2
        ? terms
        : `${terms} ${game.listed ? "The lobby lists it. You can also send someone" : "Send your friend"} this link.`;
      this.show({ title, subtitle, ...share, lists: [{ items: [wait, callOff("Call off")] }] }, place);
    } else if (you || !p2) {
      const accept: MenuItem<never> = { label: "Accept", icon: "play", go: toStep("accept", { id }) };
      this.show(
        {
          title,
          subtitle: terms,
          focus: accept.label,
          lists: [{ items: [accept, ...(you ? [callOff("Decline")] : [])] }],
        },
        place,
      );
    } else
      this.show(
        { title: playersOf(game), subtitle: `${terms} The game is shown when it starts.`, lists: [] },
        place,
      );
    const answered = await whenAnswered(client, game, scope.signal);
    if (answered.status === "called-off")
      throw new Refusal("game-over", "the challenge was declined or called off");
    if (you) client.device.alert(1, { text: callInWords(answered), game: id, isShown: false });
    await this.enter(answered);
  }

  private async askName(
    { id, answers, notice }: ClubStep,
    heading?: Pick<MenuView, "title" | "subtitle">,
  ): Promise<void> {
    const { client, scope, api } = this;
    // A club that needs an invitation shows its lobby only to members.
    const asksInvitation =
      !client.device.account.load().invite &&
      (await api.lobby().then(
        () => false,
        (error) => error.code === "unauthorized",
      ));
    const form: Form = {
      fields: () => [NAME, ...(asksInvitation ? [INVITATION] : [])],
      action: () => "Play",
    };
    const page = {
      title: "Welcome to the club",
      subtitle: `There is no password: this device remembers you. If you are a member already, choose "Another device" where you play now.`,
      ...heading,
      notice: notice ?? (api.isTokenRefused ? "The club no longer knows this device's player." : undefined),
      lists: [],
      back: { type: "quit" } as const,
    };
    const earlier = { name: scope.platform.person().name ?? "", ...answers };
    if (!scope.signal.aborted)
      scope.display.menu(
        formScreen(scope, page, form, earlier, (answers) => scope.go(toStep("signUp", { id, answers }))),
      );
  }

  private shared(parts: Omit<ClubLink, "url">): { share: SharedLink; notice?: string } {
    const link = formatClubLink({ url: this.api.url, ...parts });
    const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
    return {
      share: { link, picture, lines: qrLines(link) },
      notice: ON_THIS_MACHINE.test(link) ? "This address works only on this machine." : undefined,
    };
  }

  private show(view: MenuView<never>, place?: Record<string, string>): void {
    if (this.scope.signal.aborted) return;
    if (place) this.client.device.showPlace?.(place);
    this.scope.display.menu(fixedScreen(view, this.scope));
  }
}

/** A name that the person has here stays. A person without one takes the club's, and keeps the games played so far. */
function adoptName(settings: Settings, name: string): void {
  const { name: own, claimedBy } = settings.load();
  if (!own) settings.save({ name, claimedBy: claimedBy || name });
}
