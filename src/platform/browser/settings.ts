/** The browser's settings. If storage is refused, they are kept in memory until the page closes. */

import type { Settings } from "../../app/platform.ts";
import { parseJson } from "../../log/records.ts";
import { textsIn } from "../../log/validate.ts";

const KEY = "battle";
let unsaved: Record<string, string> = {};

export const settings: Settings = {
  load() {
    try {
      return { ...textsIn(parseJson(localStorage.getItem(KEY) ?? "{}")), ...unsaved };
    } catch {
      return unsaved;
    }
  },

  save(changes) {
    unsaved = { ...unsaved, ...changes };
    try {
      localStorage.setItem(KEY, JSON.stringify(settings.load()));
      unsaved = {};
    } catch {
      // Saving a game fails too, and that shows the banner.
    }
  },
};

/** An empty theme follows the system's. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = settings.load().theme ?? "";
}

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (settings.load().theme || system) === "dark" ? "light" : "dark";
  settings.save({ theme: next === system ? "" : next });
  applyTheme();
}
