/** The `plan.json` of a run's folder. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { PlanFile } from "../../schemas/generated/types.ts";
import { isPlanFile } from "../../schemas/generated/validators.js";
import { asRefusal, Refusal } from "../game/refusal.ts";
import { decode } from "../log/decode.ts";
import { parseJson } from "../log/records.ts";
import { validate } from "../log/validate.ts";
import { readBytes } from "../platform/node/files.ts";
import { saveFile } from "./folder.ts";

/** A plan that was worked out from logs has an empty seed, and an empty id unless a log has one. */
export type StoredPlan = Omit<PlanFile, "format">;

export const PLAN_FILE = "plan.json";

export function readPlan(folder: string): StoredPlan | undefined {
  const path = join(folder, PLAN_FILE);
  if (!existsSync(path)) return undefined;
  const value = parseJson(decode(readBytes(path)));
  try {
    return validate(isPlanFile, value);
  } catch (error) {
    const cause = value === undefined ? "it is not valid JSON" : asRefusal(error).message;
    throw new Refusal(
      "schema",
      `${path} is not an arena's plan that this battle reads (${cause}): restore it, or move it away to read the logs alone`,
    );
  }
}

export function writePlan(folder: string, plan: StoredPlan): void {
  saveFile(folder, PLAN_FILE, `${JSON.stringify(planFileOf(plan), null, 2)}\n`);
}

export function isPlanWritten(folder: string, plan: StoredPlan): boolean {
  return JSON.stringify(readPlan(folder)) === JSON.stringify(planFileOf(plan));
}

function planFileOf(plan: StoredPlan): PlanFile {
  const { id, seed, oldSeed, rules, sameFleets, gauntlet, untilSure, timeout, numbered, turned, redraws } =
    plan;
  const entrants = plan.entrants.map(({ label, name, version, dataFiles, problem }) => ({
    label,
    name,
    version,
    dataFiles,
    problem,
  }));
  const mode = { sameFleets, gauntlet, untilSure, timeout };
  return { format: 1, id, seed, oldSeed, rules, ...mode, entrants, numbered, turned, redraws };
}
