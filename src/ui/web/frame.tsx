import { type ComponentChildren, render } from "preact";
import { Definitions } from "./artwork.tsx";

/** The page's one screen, and a warning that stays above whichever is shown. */
export class Frame {
  private draw = (): ComponentChildren => null;
  private warning: ComponentChildren;
  private isDue = false;

  constructor(private readonly root: HTMLElement) {
    root.replaceChildren();
  }

  show(draw: () => ComponentChildren): void {
    this.draw = draw;
    this.redraw();
  }

  warn(warning: ComponentChildren): void {
    this.warning = warning;
    this.redraw();
  }

  /** Several changes in one task are drawn once. */
  readonly redraw = (): void => {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      render(<Framed warning={this.warning}>{this.draw()}</Framed>, this.root);
    });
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
