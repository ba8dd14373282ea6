import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

export const arenaBot = (flaw = "") =>
  `exec:"${process.execPath}" "${resolve("test/support/arena-bot.mjs")}" ${flaw}`;

/** `battle arena` on one job, with these agents and flags. */
export const arena = (agents, flags) => ["arena", ...agents, ...`--jobs 1 ${flags}`.split(" ")];

/** Every file of a folder, hidden ones included, with its text. */
export const contentsOf = ({ path, read }, folder) =>
  Object.fromEntries(readdirSync(path(folder)).map((name) => [name, read(`${folder}/${name}`)]));

export const logsIn = ({ path }, folder) =>
  readdirSync(path(folder))
    .filter((name) => name.endsWith(".jsonl"))
    .sort();

export const gamesOf = (here, folder) => logsIn(here, folder).map((name) => here.events(`${folder}/${name}`));

/** The table that a release printed for a sample folder, except that no interval of shots reaches below 0. */
export function releasedTable(folder) {
  const table = JSON.parse(readFileSync(`test/arena/released/${folder}.table.jsonl`, "utf8"));
  for (const { shots, score } of table.agents) {
    for (const interval of [shots, score]) if (interval?.low < 0) interval.low = 0;
  }
  return table;
}
