/** The Model Context Protocol server. It is bundled apart, so that no other command loads the SDK. */

import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { reviewLines } from "../app/review/review-lines.ts";
import { formatLine } from "../app/words/line.ts";
import { loss } from "../coach/grades.ts";
import { reviewOf } from "../coach/review.ts";
import type { GameEvent } from "../game/events.ts";
import { mean } from "../game/numbers.ts";
import { Refusal } from "../game/refusal.ts";
import { RULE_FIELDS } from "../game/rule-fields.ts";
import { PRESETS, type Preset } from "../game/rules.ts";
import { taskQueue } from "../game/tasks.ts";
import { percent, sanitize, shortened } from "../game/text.ts";
import { explain, fold } from "../index.ts";
import { LONGEST_NAME } from "../players/agent.ts";
import { OPPONENTS } from "../players/roster.ts";
import { ModelGames } from "./games.ts";

const INSTRUCTIONS =
  "Battleships. Call new_game, then fire at one square at a time until the game is over. Then review grades each of your shots against the odds.";
const READ_ONLY = { readOnlyHint: true, openWorldHint: false };
const PLAYS = { destructiveHint: false, openWorldHint: false };
const REVIEW_WIDTH = 100;

const NEW_GAME = z.strictObject({
  rules: z
    .union([z.enum(Object.keys(PRESETS) as Preset[]), z.looseObject({})], {
      error: `give one of ${Object.keys(PRESETS).join(", ")}, or an object of rules`,
    })
    .optional()
    .describe(
      `A preset (default: classic), or changes to classic, as in {"rows": 6, "columns": 6, "fleet": [3, 2]}. The fields are ${RULE_FIELDS.join(", ")}.`,
    ),
  opponent: z
    .enum(OPPONENTS)
    .optional()
    .describe("Who shoots back. The level- opponents cheat. Without one, you play alone."),
  seed: z.int().optional().describe("The same seed gives the same fleets. The log says that you chose it."),
});
const FINISHED_GAME = {
  game: z
    .string()
    .optional()
    .describe("The file that was named when the game ended (default: the latest game)."),
};
const EXPLAIN = z.strictObject({
  ...FINISHED_GAME,
  seq: z.int().min(0).optional().describe("The event's number, from 0 (default: the last)."),
  event: z
    .looseObject({})
    .optional()
    .describe('An event to try in its place, as in {"type": "shot.fired", "player": "p1", "square": "A1"}.'),
});

export function createMcpServer(): McpServer {
  const server = new McpServer({ name: "battle", version: manifest.version }, { instructions: INSTRUCTIONS });
  const games = new ModelGames();
  server.server.onclose = () => games.close();
  const inOrder = taskQueue();
  // The SDK turns an error that is thrown into a tool error with its message.
  const answer = async (work: () => string | Promise<string>): Promise<CallToolResult> => ({
    content: [{ type: "text", text: await inOrder(work) }],
  });
  const clientName = (): string =>
    shortened(sanitize(server.server.getClientVersion()?.name ?? "").trim() || "model", LONGEST_NAME);

  server.registerTool(
    "new_game",
    { description: "Starts a game, and shows the board.", inputSchema: NEW_GAME, annotations: PLAYS },
    (request) => answer(() => games.start(request, clientName())),
  );
  server.registerTool(
    "fire",
    {
      description: "Fires at a square that is still unknown, and shows the answer and the board.",
      inputSchema: { square: z.string().describe("A row's letter and a column's number, as in B7.") },
      annotations: PLAYS,
    },
    ({ square }) => answer(() => games.fire(square)),
  );
  server.registerTool(
    "board",
    { description: "Shows the rules, the board and the latest answers.", annotations: READ_ONLY },
    () => answer(() => games.board()),
  );
  server.registerTool("resign", { description: "Gives the game up.", annotations: PLAYS }, () =>
    answer(() => games.resign()),
  );
  server.registerTool(
    "review",
    {
      description: "Grades each of your shots in a finished game against the odds, and gives lessons.",
      inputSchema: z.strictObject(FINISHED_GAME),
      annotations: READ_ONLY,
    },
    ({ game }) => answer(() => reviewText(games.finished(game))),
  );
  server.registerTool(
    "explain",
    {
      description:
        "Tells why the game's state machine takes or refuses an event of a finished game: its transitions, guards and actions.",
      inputSchema: EXPLAIN,
      annotations: READ_ONLY,
    },
    ({ game, seq, event }) => answer(() => explanationText(games.finished(game), seq, event)),
  );
  return server;
}

export function serveMcp(): Promise<void> {
  const server = createMcpServer();
  // The SDK notices neither the end of standard input nor a signal.
  process.once("exit", () => void server.close());
  return server.connect(new StdioServerTransport());
}

function reviewText(events: readonly GameEvent[]): string {
  const review = reviewOf(events);
  const shots = review.shots.filter(({ player }) => player === "p1");
  const regret = mean(shots.map(loss));
  const grades = shots.map(
    ({ number, seq, square, result, chance, best, bestChance }) =>
      `${number}. ${square} (event ${seq}): ${result ?? "not answered"}, chance ${percent(chance)}; best ${best}, ${percent(bestChance)}`,
  );
  return [
    ...(shots.length > 0 ? [...grades, `Mean regret a shot: ${regret.toFixed(4)} (0 is the best).`, ""] : []),
    ...reviewLines(review, "p1", REVIEW_WIDTH).map((line) => formatLine(line, "none")),
  ].join("\n");
}

/** The events are the model's view, so no guard and no refusal can know the enemy's fleet. */
function explanationText(events: readonly GameEvent[], seq = events.length - 1, tried?: object): string {
  if (seq >= events.length)
    throw new Refusal("usage", `there is no event ${seq}: give a seq from 0 to ${events.length - 1}`);
  const event = tried ? ({ seq, ...tried } as GameEvent) : events[seq];
  return JSON.stringify({ event, ...explain(fold(events.slice(0, seq)), event) });
}
