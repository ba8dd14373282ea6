/** Writes a contest's site: plain files that work from a disk or any web server. */
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { EntrantOutcome } from "../../arena/outcome.ts";
import type { Feedback } from "../../arena/results/feedback.ts";
import { publicMessage, publishedLog } from "../../arena/results/publishing.ts";
import type { Standing } from "../../arena/results/standings.ts";
import type { Results } from "../../arena/run.ts";
import type { Plan } from "../../arena/schedule.ts";
import { Refusal } from "../../game/refusal.ts";
import { parseReading } from "../../log/parse.ts";
import { replayPage } from "../../ui/browser/page.tsx";
import { entrantPage } from "../../ui/site/entrant-page.tsx";
import { GENERATOR, linkTo, PATHS } from "../../ui/site/frame.tsx";
import { standingsPage } from "../../ui/site/standings-page.tsx";
import { warn } from "../../ui/text/output.ts";
import { onDisk, readBytes } from "./files.ts";
import { builtAsset, pageAssets } from "./page-assets.ts";

export interface Contest {
  readonly title: string;
  readonly plan: Plan;
  readonly results: Results;
  /** By label. */
  readonly feedback: ReadonlyMap<string, Feedback>;
  /** Whether the bots' standard error, notes and heat are published. */
  readonly withPrivate: boolean;
}

const PAGE_FOLDERS = ["entrants", "games"];

/** Refuses, before the work is done, a place where the site would replace what is not an earlier one. */
export function checkSiteFolder(site: string, logs: string): void {
  const refuse = (why: string): never => {
    throw new Refusal("unwritable", `${site} ${why}: choose another folder for --html`);
  };
  if (!existsSync(site)) return;
  const names = onDisk("write", site, () => readdirSync(site));
  if (realpathSync(site) === realpathSync(logs)) refuse("holds the logs, which are not for publishing");
  if (realpathSync(logs).startsWith(realpathSync(site) + sep))
    warn(
      `battle: warning: ${site} also holds the run's seed and all that the bots wrote: do not publish ${logs}`,
    );
  const taken = [PATHS.index, dirname(PATHS.style), ...PAGE_FOLDERS].find((name) => names.includes(name));
  const isSite = names.includes(PATHS.index) && readBytes(join(site, PATHS.index)).includes(GENERATOR);
  if (taken && !isSite) refuse(`has its own ${taken}`);
}

export function writeSite(site: string, contest: Contest): void {
  // An earlier site's pages may be of entrants who have left, or hold what is no longer to be published.
  for (const folder of PAGE_FOLDERS.map((name) => join(site, name)).filter(existsSync)) {
    onDisk("write", folder, () => {
      const pages = readdirSync(folder).filter((name) => name.endsWith(".html"));
      for (const page of pages.map((name) => join(folder, name))) if (isOwnPage(page)) rmSync(page);
    });
  }
  for (const [name, text] of filesOf(contest)) {
    const path = join(site, name);
    onDisk("write", path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    });
  }
}

/** Only the site's own pages lead to its style sheets. */
function isOwnPage(path: string): boolean {
  const bytes = readBytes(path);
  return [PATHS.style, PATHS.viewerStyle].some((style) => bytes.includes(`href="${linkTo(style, "../")}"`));
}

/** The first page comes first, since it marks the folder as a site's. */
function* filesOf({ title, plan, results, feedback, withPrivate }: Contest): Generator<[string, string]> {
  const published = (message = ""): string => (withPrivate ? message : publicMessage(message));
  const leftOut = results.leftOut.map(({ name, reason }) => ({ name, reason: published(reason) }));
  yield [PATHS.index, standingsPage(title, { ...results, leftOut })];
  const { script, style } = pageAssets();
  yield [PATHS.style, builtAsset("site.css")];
  yield [PATHS.viewerScript, script];
  yield [PATHS.viewerStyle, style];

  const standingAt = (place?: number): Standing | undefined =>
    results.table.find(({ label }) => place !== undefined && label === plan.entrants[place].label);
  const opponentIn = ({ against }: EntrantOutcome): Standing | undefined => standingAt(against);
  const messageOf = ({ message }: EntrantOutcome): string => published(message);
  for (const standing of results.table) {
    const own = feedback.get(standing.label) as Feedback;
    yield [
      PATHS.entrant(standing),
      entrantPage(title, { results, standing, feedback: own, opponentIn, messageOf }),
    ];
  }

  const shared = { scriptUrl: linkTo(PATHS.viewerScript, "../"), styleUrl: linkTo(PATHS.viewerStyle, "../") };
  const worst = new Map(
    results.table.flatMap(({ worst }) => worst.map((outcome) => [outcome.file, outcome])),
  );
  for (const outcome of worst.values()) {
    const { agent, against, player, file } = outcome;
    const names = (player === "p1" ? [agent, against] : [against, agent]).flatMap(
      (place) => standingAt(place)?.name ?? [],
    );
    const { events } = parseReading(readBytes(join(plan.out ?? "", file)));
    const log = publishedLog(events, names, withPrivate);
    const backUrls = results.table
      .filter((standing) => standing.worst.some((each) => each.file === file))
      .map((standing) => [standing.label, linkTo(PATHS.entrant(standing), "../")] as const);
    yield [PATHS.game(outcome), replayPage(shared, log, "all", undefined, backUrls)];
  }
}
