import { join } from "node:path";
import { dataFolder } from "../platform/node/saved.ts";

/** The database that `--database` names, or the default one. */
export function databasePlace(given?: string): string {
  return given || join(dataFolder(), "club.sqlite");
}
