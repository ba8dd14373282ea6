/** The place in the page, which is kept in the address's fragment: `#game=FILE`, `#replay=FILE&at=40`, `#stats`. */

export type Place = Readonly<Record<string, string | undefined>>;

/** Browsers refuse many changes in a short time, so the last one is made again after this. */
const RETRY_MS = 600;
let retry: ReturnType<typeof setTimeout> | undefined;

export function readPlace(): Place {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** `push` adds an entry to the browser's history. */
export function writePlace(place: Place, how: "push" | "replace"): void {
  const given = Object.entries(place).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const hash = `#${new URLSearchParams(given)}`.replace(/=(?=&|$)/g, "");
  const write = (method: "pushState" | "replaceState"): void => {
    try {
      if (location.hash !== hash) history[method](null, "", hash);
    } catch {
      // Too many changes, or a page without an address.
    }
  };
  clearTimeout(retry);
  write(`${how}State`);
  if (location.hash !== hash) retry = setTimeout(write, RETRY_MS, "replaceState");
}

/** For Back, Forward and an address that is typed. */
export function onNewPlace(follow: () => void): void {
  addEventListener("popstate", () => {
    clearTimeout(retry);
    follow();
  });
}
