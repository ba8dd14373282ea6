import { readdirSync } from "node:fs";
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
