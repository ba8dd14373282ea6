/** Stats and training, from the data folder. */
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Coach } from "../../app/stats/coach.ts";
import { computerPositions, judge } from "../../coach/training.ts";
import { unlessFailing } from "../../game/tasks.ts";
import { History } from "./history.ts";
import { dataFolder } from "./saved.ts";

/** One id a line. Without the file, solved positions only come up again. */
const solvedFile = (): string => join(dataFolder(), ".solved");

export const NODE_COACH: Coach = {
  history: () => new History(),
  computerPositions: (seed, signal) => computerPositions(seed, () => setImmediate(undefined, { signal })),
  judge,
  solved: () => new Set(unlessFailing(() => readFileSync(solvedFile(), "utf8").split(/\r?\n/))),
  // Training goes on in a folder that cannot be written to.
  markSolved: (id) => unlessFailing(() => appendFileSync(solvedFile(), `${id}\n`)),
};
