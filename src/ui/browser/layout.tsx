import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sanitize } from "../../game/text.ts";
import { Button } from "./controls.tsx";
import { useScreenKeys } from "./screen-keys.ts";

interface Props {
  readonly title: string;
  readonly subtitle?: string;
  /** How the style sheet lays it out. */
  readonly kind: string;
  /** Buttons for the top bar. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
  /** The focus is set again whenever this changes. */
  readonly phase?: unknown;
  onBack?(): void;
  /** Of the game's log. */
  download?(): void;
}

/** A top bar and what is under it. The focus goes to what is marked `data-focus`, or else to the title. */
export function Layout({
  title,
  subtitle,
  kind,
  tools,
  children,
  phase,
  onBack,
  download,
}: Props): JSX.Element {
  useScreenKeys({ Escape: onBack });
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const marked = root.current?.querySelector<HTMLElement>("[data-focus]");
    const wanted =
      marked?.querySelector<HTMLElement>('[tabindex="0"]') ?? marked ?? root.current?.querySelector("h1");
    // A page that is embedded in another must not take the focus from it.
    if (window.parent === window || document.hasFocus()) wanted?.focus({ preventScroll: true });
  }, [phase]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  useLayoutEffect(() => {
    document.title = title === "battle" ? title : `${sanitize(title)} · battle`;
  }, [title]);
  return (
    <div class={`screen ${kind}`} ref={root}>
      <header class="bar">
        {onBack && <Button icon="back" name="Back" kind="quiet" onClick={onBack} />}
        <div class="titles">
          <h1 tabIndex={-1}>{sanitize(title)}</h1>
          {subtitle && <p>{sanitize(subtitle)}</p>}
        </div>
        {tools}
        {download && <Button icon="download" name="Download the log" kind="quiet" onClick={download} />}
      </header>
      <main>{children}</main>
    </div>
  );
}
