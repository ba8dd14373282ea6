import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { newPaperGame } from "../../src/app/paper/paper-game.ts";
import { showPaper } from "../../src/app/paper/paper-screen.ts";
import { answersTo } from "../../src/game/events.ts";
import { parseReading } from "../../src/log/parse.ts";
import { answerInWords } from "../../src/paper/answer-words.ts";
import { NODE } from "../../src/platform/node/node-platform.ts";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { headless, KEY } from "./headless.ts";
import { heldOdds } from "./odds-finder.ts";
import { smallRules } from "./rules.ts";
import { tempFolder } from "./temp-folder.ts";

/** A game on paper on a headless terminal. It follows a fork, as the app does. */
export async function screenPaper(paper) {
  const screen = headless();
  const display = fullScreen(screen.input, screen.output, "color");
  onTestFinished(() => display.close());
  const { requests, findOdds } = heldOdds();
  const scope = { platform: { ...NODE, findOdds }, display, signal: new AbortController().signal };
  const ended = new Promise((resolve) => {
    const go = (next) => {
      if (next.type !== "advise") return resolve(next);
      Object.assign(paper, next.paper);
      void showPaper({ ...scope, cause: next, go });
    };
    go({ type: "advise", paper: { ...paper } });
  });
  await screen.text();
  const logged = () =>
    answersTo(parseReading(readFileSync(paper.log.path)).events, "p1").map(
      (answer) => `${answer.square} ${answerInWords(answer)}`,
    );
  const leave = () => screen.type(KEY.ctrlC).then(() => ended);
  return { screen, ended, logged, leave, requests, paper, path: paper.log.path };
}

export const newScreenPaper = async (rules = smallRules()) =>
  screenPaper(await newPaperGame(NODE, rules, join(tempFolder(), "paper.jsonl")));
