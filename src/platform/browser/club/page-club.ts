/** A page as the client of the club that served it. */

import { ClubClient, type ClubDevice } from "../../../app/club/client.ts";
import { gameFileOf, gameIdOf, parseClubLink } from "../../../app/club/links.ts";
import { toStep } from "../../../app/club/lobby.ts";
import { withClub } from "../../../app/club/with-club.ts";
import type { Navigation } from "../../../app/navigation.ts";
import type { Settings } from "../../../app/platform.ts";
import { type Place, readPlace, writePlace } from "../address.ts";
import { seatsFor } from "../browser-platform.ts";
import { download } from "../files.ts";
import { openedInPage } from "../open-replay.ts";
import { settings } from "../settings.ts";
import { BrowserSocket } from "../socket.ts";
import type { OpenClub } from "../start-app.ts";
import { notificationRequest, turnAlerts } from "./alerts.ts";

/** The screens that a reload comes back to. */
const STEPS = ["form", "invite", "finished"] as const;

export const openPageClub: OpenClub = (games, goTo) => {
  const { url, game } = parseClubLink(location.href);
  const account = accountAt(url);
  // From here on the page keeps its place in the fragment, as it does everywhere.
  if (location.href.replace(/[?#].*/s, "") !== url) {
    history.replaceState(null, "", url + location.hash);
    if (game) writePlace({ ...readPlace(), game: gameFileOf(game) }, "replace");
  }
  /** The game that was played to its end here, and the one that is being watched. */
  let played: string | undefined;
  let watched: string | undefined;
  const replayOf: ClubDevice["replayOf"] = ({ events, state }, options) => {
    const { file, following } = options;
    const { game, replay } = readPlace();
    // Back must not lead to an address that only leads here again.
    const how = replay === file || (game === file && played !== file) ? "replace" : "push";
    if (replay !== file || watched === file) writePlace({ replay: file, at: String(events.length - 1) }, how);
    watched = following ? file : undefined;
    const opened = openedInPage(events, options, following ? "shots" : "review", file);
    return { ...opened, forkFlags: { ...seatsFor(state), place: true } };
  };
  const client = new ClubClient({
    ...{ url, account, replayOf, notificationRequest },
    dial: (address) => new BrowserSocket(new WebSocket(address)),
    alert: turnAlerts((id) => location.assign(`#game=${gameFileOf(id)}`)),
    async keep(file, events) {
      played = file;
      await games.import(events, `${file}.jsonl`);
    },
    download: (file, events) => void download(`${file}.jsonl`, events),
    showPlace: goTo,
  });
  const redial = (): void => void (document.hidden || client.connection.redial());
  document.addEventListener("visibilitychange", redial);
  addEventListener("online", redial);
  client.connection.start();

  return {
    extend: (session) => withClub(session, { client: () => client }),
    eventFor(place, ended) {
      const { invite, device, ...rest } = place;
      if (invite) account.save({ invite });
      // Neither secret stays in the address.
      if (invite || device) writePlace(rest.game ? rest : { club: "" }, "replace");
      return device
        ? toStep("useDevice", { id: device })
        : eventAt(rest, played === ended ? ended : undefined);
    },
    download(file) {
      const id = gameIdOf(file);
      return id ? client.api.log(id).then(({ events }) => download(`${file}.jsonl`, events)) : undefined;
    },
  };
};

function eventAt({ game = "", club }: Place, ended?: string): Navigation | undefined {
  const [id, step] = [gameIdOf(game), STEPS.find((each) => each === club)];
  if (id) return game === ended ? { type: "resume", file: game } : toStep("open", { id });
  return step && toStep(step);
}

/** Several clubs may share a site under different paths, so each key starts with the club's address. */
function accountAt(url: string): Settings {
  const prefix = `${url} `;
  return {
    load() {
      const own = Object.entries(settings.load()).filter(([key]) => key.startsWith(prefix));
      return Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length), value]));
    },
    save: (changes) =>
      settings.save(Object.fromEntries(Object.entries(changes).map(([key, value]) => [prefix + key, value]))),
  };
}
