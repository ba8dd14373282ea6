/** What the browser remembers besides games. Losing it costs nothing, so where storage is refused it lasts as long as the page. */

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
      // The saved games will tell of it.
    }
  },
};

/** The system's choice holds until the person makes another. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = settings.load().theme ?? "";
}

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (settings.load().theme || system) === "dark" ? "light" : "dark";
  settings.save({ theme: next === system ? "" : next });
  applyTheme();
}
