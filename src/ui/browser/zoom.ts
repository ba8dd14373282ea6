import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../../game/board/square.ts";
import { clamp } from "../../game/numbers.ts";

/** In pixels a square. A board that fits with more than `ROOMY` has no need of a zoom. */
const [ROOMY, LARGEST] = [24, 64];
/** The room for the labels, as in board.css. */
const LABEL = 20;

export interface Zoom {
  /** Pixels a square, once the person has chosen. Until then the style sheet does. */
  readonly size?: number;
  /** The size at which the whole board is in sight. */
  readonly fit: number;
  readonly isNeeded: boolean;
  /** `around` stays where it is on the screen, if it is in sight, and otherwise the middle does. */
  by(factor: number, around?: Point): void;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Zooms a board that scrolls in its room: by buttons, by pinching, and by the wheel with Ctrl. */
export function useZoom(scroller: RefObject<HTMLElement | null>, { rows, columns }: Board): Zoom {
  const [fit, setFit] = useState(LARGEST);
  const [size, setSize] = useState<number>();
  /** The place on the board, in squares, that stays under this point of the screen. */
  const pivot = useRef<{ square: Point; screen: Point } | undefined>(undefined);
  const isNeeded = fit < ROOMY;
  const picture = (): DOMRect =>
    ((scroller.current as Element).querySelector("svg") as Element).getBoundingClientRect();

  const by = (factor: number, around?: Point): void => {
    const [room, { x, y, width }] = [(scroller.current as Element).getBoundingClientRect(), picture()];
    const isInSight =
      around &&
      around.x > room.left &&
      around.x < room.right &&
      around.y > room.top &&
      around.y < room.bottom;
    const screen = isInSight ? around : { x: room.x + room.width / 2, y: room.y + room.height / 2 };
    const now = width / columns;
    pivot.current = { screen, square: { x: (screen.x - x) / now, y: (screen.y - y) / now } };
    setSize(clamp(now * factor, fit, LARGEST));
  };

  useLayoutEffect(() => {
    if (!pivot.current) return;
    const [{ square, screen }, { x, y, width }] = [pivot.current, picture()];
    const now = width / columns;
    scroller.current?.scrollBy(x + square.x * now - screen.x, y + square.y * now - screen.y);
  }, [size]);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setFit(Math.min((contentRect.width - LABEL) / columns, (contentRect.height - LABEL) / rows)),
    );
    observer.observe(scroller.current?.parentElement as Element);
    return () => observer.disconnect();
  }, [rows, columns]);

  useEffect(() => (isNeeded ? onPinch(scroller.current as HTMLElement, by) : undefined), [fit]);

  return { size: isNeeded && size ? Math.max(size, fit) : undefined, fit, isNeeded, by };
}

/** Returns the way to stop listening. */
function onPinch(element: HTMLElement, zoom: (factor: number, around: Point) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  let span = 0;
  const pinch = (event: TouchEvent): void => {
    if (event.touches.length !== 2) return;
    const [one, other] = [event.touches[0], event.touches[1]];
    const before = span;
    span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchmove" && before > 0)
      zoom(span / before, { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 });
  };
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), { x: event.clientX, y: event.clientY });
  };
  element.addEventListener("touchstart", pinch, options);
  element.addEventListener("touchmove", pinch, options);
  element.addEventListener("wheel", wheel, options);
  return () => listening.abort();
}
