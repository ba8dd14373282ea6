/** Tells a person who is looking elsewhere that it is their turn: by the tab's title, and by a notification. */
import type { ClubDevice } from "../../../app/club/client.ts";

const PREFIX = /^● Your turn( \(\d+\))? · /;

export function turnAlerts(openGame: (id: string) => void): ClubDevice["alert"] {
  let prefix = "";
  const showInTitle = (): void => {
    const title = prefix + document.title.replace(PREFIX, "");
    if (title !== document.title) document.title = title;
  };
  // Each screen sets its own title.
  const seen = new MutationObserver(() => document.title.startsWith(prefix) || showInTitle());
  seen.observe(document.querySelector("title") as Node, { childList: true });
  return (waiting, call) => {
    prefix = waiting === 0 ? "" : `● Your turn${waiting > 1 ? ` (${waiting})` : ""} · `;
    showInTitle();
    if (call && permission() === "granted" && !document.hasFocus()) notify(call.text, call.game, openGame);
  };
}

export const notificationRequest: ClubDevice["notificationRequest"] = () =>
  permission() === "default" ? () => Notification.requestPermission() : undefined;

/** A page that came over plain http from another machine has no notifications. */
function permission(): NotificationPermission {
  return isSecureContext && "Notification" in window ? Notification.permission : "denied";
}

function notify(text: string, game: string, openGame: (id: string) => void): void {
  const options = { body: text, tag: game, renotify: true };
  try {
    const notification = new Notification("battle", options);
    notification.onclick = () => {
      window.focus();
      openGame(game);
      notification.close();
    };
  } catch {
    // Android shows notifications only through a service worker.
    void navigator.serviceWorker?.ready.then((worker) => worker.showNotification("battle", options));
  }
}
