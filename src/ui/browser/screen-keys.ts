import { useLayoutEffect, useRef } from "preact/hooks";

/** Where a key means something of its own, to someone who came there by Tab. */
const OWN_KEYS: Readonly<Record<string, string>> = {
  " ": "button, summary, select",
  Escape: "select, input:not([type=range])",
  other: "td, select",
};

/** Keys for a whole screen. After a click they keep their meaning, whatever was clicked on. */
export function useScreenKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let cameByPointer = false;
    const press = (event: KeyboardEvent): void => {
      const { key, altKey, ctrlKey, metaKey } = event;
      const target = event.target as Element;
      if (key === "Tab") cameByPointer = false;
      const isTheirs =
        (!cameByPointer || key === "Escape") && target.closest(OWN_KEYS[key] ?? OWN_KEYS.other);
      // Up and down scroll the page, outside the list of shots.
      const scrolls = /Arrow(Up|Down)/.test(key) && !target.closest("[role=listbox], input");
      if (!latest.current[key] || isTheirs || scrolls || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "keydown") latest.current[key]();
    };
    const point = (): void => {
      cameByPointer = true;
    };
    document.addEventListener("pointerdown", point, options);
    document.addEventListener("keydown", press, options);
    // Firefox presses a button when Space goes up.
    document.addEventListener("keyup", press, options);
    return () => listening.abort();
  }, []);
}
