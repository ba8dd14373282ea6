import { Button, Say } from "../../ui/browser/controls.tsx";
import type { Frame } from "../../ui/browser/frame.tsx";
import type { StorageProblem } from "./saved-games.ts";

const STORAGE_PROBLEMS: Readonly<Record<StorageProblem, string>> = {
  full: "This browser's storage is full, so the game is not being saved.",
  outdated: "A newer version of this page is in use, so this tab cannot save the game.",
  refused: "This browser refuses storage, so a game lasts only while this page is open.",
};

interface State {
  readonly problem?: StorageProblem;
  readonly warning?: string;
  /** Downloads the latest game. */
  download?(): void;
}

/** The message above the screen. A problem with storage comes before any other warning. */
export class Banner {
  private state: State = {};

  constructor(private readonly frame: Frame) {}

  set(changes: State): void {
    this.state = { ...this.state, ...changes };
    const { problem, warning, download } = this.state;
    const text = problem ? `${STORAGE_PROBLEMS[problem]} Download it before you leave.` : warning;
    this.frame.warn(
      text && (
        <>
          <Say text={text} />
          {problem && download && (
            <Button icon="download" onClick={download}>
              Download
            </Button>
          )}
        </>
      ),
    );
  }
}
