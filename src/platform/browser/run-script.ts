import { EMBEDDED_ID, type Embedded } from "../../ui/browser/embedded.ts";
import { Frame } from "../../ui/browser/frame.tsx";
import { INSTALL_PATHS } from "../../ui/browser/install.ts";
import { showExported } from "./open-replay.ts";
import { Page, type PageParts } from "./start-app.ts";
import { serveWork } from "./work.ts";

function start(parts: PageParts): void {
  const embedded: Embedded = JSON.parse(document.getElementById(EMBEDDED_ID)?.textContent ?? "{}");
  const frame = new Frame(document.getElementById("root") as HTMLElement);
  if (embedded.replay) showExported(frame, embedded.replay, embedded.backUrls);
  else void new Page(frame, embedded, parts).start();
  // Only a secure origin has service workers, and a private window may refuse them. The game is the same without.
  if (embedded.isInstallable) navigator.serviceWorker?.register(INSTALL_PATHS.serviceWorker).catch(() => {});
}

/** The page's script is also its workers'. */
export function runScript(parts: PageParts = {}): void {
  // Deferred, so that no stack trace includes the function that wraps the bundle. That would make V8 parse it again.
  queueMicrotask(typeof document === "undefined" ? serveWork : () => start(parts));
}
