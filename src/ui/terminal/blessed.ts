/** The parts of blessed that are used. Its index loads three dozen widgets more, before the first frame. */
import { createRequire } from "node:module";
import type * as Blessed from "blessed";
import { glyphWidth } from "../line.ts";

const load = createRequire(import.meta.url);

// Blessed cannot compile newer terminfo entries, and says so on the screen. Its own copy is silent.
load("blessed/lib/tput.js").ipaths.length = 0;
// Its table of wide characters is from before emoji.
load("blessed/lib/unicode.js").charWidth = glyphWidth;

export const blessed: Pick<typeof Blessed, "program" | "screen" | "box"> = {
  program: load("blessed/lib/program.js"),
  screen: load("blessed/lib/widgets/screen.js"),
  box: load("blessed/lib/widgets/box.js"),
};
