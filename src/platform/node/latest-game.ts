import { warn } from "../../ui/text/output.ts";
import { latestGame } from "./saved.ts";

/** For a command that is given no file, and can do nothing with a damaged one. */
export function latestSoundGame(): string {
  return latestGame((damage) => warn(`battle: passing over a damaged log: ${damage}`));
}
