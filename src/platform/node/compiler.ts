import { setFlagsFromString } from "node:v8";

/** Optimise later, inline less, and collect young garbage on one thread. */
const FLAGS = [
  "--interrupt-budget=400000",
  "--max-inlined-bytecode-size=100",
  "--max-inlined-bytecode-size-cumulative=200",
  "--no-turbo-loop-peeling",
  "--no-parallel-scavenge",
];

/**
 * For a command that computes for a few seconds. Left alone, Node 20 spends longer on optimising the code than on
 * running it. Later versions have a quicker compiler and other flags, so they are left alone.
 */
export function compileLess(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString(FLAGS.join(" "));
}
