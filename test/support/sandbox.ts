import { spawnSync } from "node:child_process";

/** Bubblewrap may be installed and yet be refused its namespaces, as in many containers. */
export const hasSandbox =
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;
