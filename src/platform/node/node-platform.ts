import { existsSync } from "node:fs";
import type { Platform } from "../../app/platform.ts";
import { unlessRefused } from "../../game/refusal.ts";
import { readyAgent } from "../../players/bots/named.ts";
import { deleteGame, LogFile } from "./log-file.ts";
import { personHere } from "./person.ts";
import { reopenFile } from "./reopen.ts";
import { latestResumable, resumeFrom } from "./resume.ts";
import { newLogPath, savedGames, savedLogs } from "./saved.ts";
import { loadSettings, saveSettings } from "./settings.ts";

const drafts: Record<string, string> = {};
/** A game's first frame needs none of them. */
const workers = (): Promise<typeof import("./workers.ts")> => import("./workers.ts");

export const NODE: Platform = {
  createLog: (events, path = newLogPath()) => LogFile.create(path, events),
  reopenLog: reopenFile,
  savedGames: () => savedGames(),
  gameToContinue: (person, left) =>
    left && existsSync(left.file) ? left : unlessRefused(() => latestResumable(() => {}, person)),
  deleteGame,
  settings: { load: loadSettings, save: saveSettings },
  agent: readyAgent,
  savedLogs,
  person: personHere,
  review: async (...asked) => (await workers()).reviewOnThread(...asked),
  prepareReview: async (events) => (await workers()).prepareReviewOnThread(events),
  drafts: { load: () => drafts, save: (changes) => void Object.assign(drafts, changes) },
  resume: (file, flags) => resumeFrom(NODE, file, flags),
  openReplay: async (file, flags) => (await import("./open-replay.ts")).openReplay(file, flags),
  connect: async (request) => (await import("./network/hosting.ts")).connect(request),
  coach: async () => (await import("./coach.ts")).NODE_COACH,
  findOdds: async (...asked) => (await workers()).oddsOnThread(...asked),
};
