/** The parts of blessed that are used. Its index loads three dozen widgets more, before the first frame. */
import type * as Blessed from "blessed";
import program from "blessed/lib/program.js";
import Tput from "blessed/lib/tput.js";
import unicode from "blessed/lib/unicode.js";
import box from "blessed/lib/widgets/box.js";
import screen from "blessed/lib/widgets/screen.js";
import { glyphWidth } from "../../app/words/line.ts";
import type { CellRow } from "./cells.ts";

// Blessed cannot compile newer terminfo entries, and says so on the screen. Its own copy is silent.
Tput.ipaths.length = 0;
// It would compile some 250 capabilities before the first frame, and use a dozen.
const compile = Tput.prototype._compile;
Tput.prototype._compile = function (this: object, info: object, name: string, capability: unknown): unknown {
  if (typeof capability !== "string" || !capability) return compile.call(this, info, name, capability);
  let compiled: ((values: unknown[]) => string) | undefined;
  return (values: unknown[]): string | undefined => {
    compiled ??= compile.call(this, info, name, capability);
    return compiled?.call(this, values);
  };
};
// Its table of wide characters is from before emoji.
unicode.charWidth = glyphWidth;

/** With the members that blessed's type declarations leave out. */
export type BlessedScreen = Blessed.Widgets.Screen & {
  readonly tput: object;
  readonly lines: CellRow[];
  enter(): void;
  leave(): void;
};

export const blessed: Pick<typeof Blessed, "program" | "box"> & {
  screen(options: Blessed.Widgets.IScreenOptions): BlessedScreen;
} = { program, screen, box };
