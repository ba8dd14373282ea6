import { type ComponentChildren, render } from "preact";
import { Definitions } from "./artwork.tsx";

/** The page's one screen, and a warning that stays above whichever is shown. */
export class Frame {
  private draw = (): ComponentChildren => null;
  private warning: ComponentChildren;
  private isDue = false;
  private clicked?: Element | null;

  constructor(private readonly root: HTMLElement) {
    root.replaceChildren();
    root.addEventListener("click", this.dropStrayClick, { capture: true });
  }

  /** A new screen is drawn at once, so that the next key finds it. */
  show(draw: () => ComponentChildren): void {
    this.draw = draw;
    this.isDue = true;
    queueMicrotask(this.paint);
  }

  warn(warning: ComponentChildren): void {
    this.warning = warning;
    this.redraw();
  }

  /** All that happens before the next frame is drawn once. */
  readonly redraw = (): void => {
    if (!this.isDue) requestAnimationFrame(this.paint);
    this.isDue = true;
  };

  /** The second half of a double click on a button would land on the screen that the first half opened. */
  private readonly dropStrayClick = (event: MouseEvent): void => {
    if (event.detail > 1 && this.clicked?.isConnected === false) {
      event.stopPropagation();
      event.preventDefault();
    } else this.clicked = (event.target as Element).closest("button");
  };

  private readonly paint = (): void => {
    if (!this.isDue) return;
    this.isDue = false;
    render(<Framed warning={this.warning}>{this.draw()}</Framed>, this.root);
  };
}

export function Framed({
  warning,
  children,
}: {
  warning?: ComponentChildren;
  children: ComponentChildren;
}): ComponentChildren {
  return (
    <>
      <svg class="unseen" aria-hidden="true">
        <Definitions />
      </svg>
      <div role="alert">{warning && <div class="banner">{warning}</div>}</div>
      {children}
    </>
  );
}
