/** The text files that people write, or save from a spreadsheet. */
import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { stringify } from "csv-stringify/sync";
import { parseRoster } from "../../src/arena/entrants/roster-file.ts";
import { answersTo } from "../../src/game/events.ts";
import { drawSeed, pick, type RandomSource } from "../../src/game/random-source.ts";
import { Refusal } from "../../src/game/refusal.ts";
import { asSolo } from "../../src/game/turns.ts";
import { decode } from "../../src/log/decode.ts";
import { oddsFrom, QUICK } from "../../src/odds/odds.ts";
import { readAnswerFile } from "../../src/paper/answer-file.ts";
import { choiceInWords } from "../../src/paper/answer-words.ts";
import { openingPosition, positionAfter } from "../../src/paper/position.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { encoded, mutateBytes, mutateText } from "./mutate.ts";
import { randomRules } from "./random-rules.ts";
import { outcomeOf, refused } from "./refused.ts";
import { given, type Trial } from "./trial.ts";

const LINE_ENDS = ["\n", "\r\n", "\r"];
const MOST_SHOTS = 16;

const LISTS: readonly { heading?: string; line(square: string, answer: string, shot: number): string }[] = [
  { line: (square, answer) => `${square} ${answer}` },
  { line: (square, answer, shot) => `${shot}. ${square.toLowerCase()}: ${answer}  # a remark` },
  { heading: "Our game on Sunday", line: (square, answer) => `- ${square}, ${answer}` },
  {
    heading: "turn,square,result,notes",
    line: (square, answer, shot) => `${shot},${square},${answer},"so, so"`,
  },
  { heading: "Square\tAnswer", line: (square, answer) => `${square}\t${answer}` },
];

function spoilt(text: string, random: RandomSource): Buffer {
  return random.below(8) === 0
    ? mutateBytes(encoded(text, random), random)
    : encoded(mutateText(text, random), random);
}

/** The answers of a true game read back as that game. Spoilt, they are refused at a line, or some fleet gives them. */
export const answerLists: Trial = {
  count: 10_000,
  async run(random: RandomSource): Promise<string> {
    const rules = asSolo(randomRules("small", random));
    const seats = { p1: builtIn("hunt"), p2: builtIn("random") };
    const { events } = await playWholeGame(seats, { rules, first: "p1", seed: drawSeed(random) });
    const { heading, line } = pick(LISTS, random);
    const lines = heading ? [heading] : [];
    let position = openingPosition(rules);
    for (const [index, answer] of answersTo(events, "p1").slice(0, MOST_SHOTS).entries()) {
      lines.push(line(answer.square, choiceInWords(position, answer), index + 1));
      position = positionAfter(position, answer);
    }
    const text = given(lines.join(pick(LINE_ENDS, random)));
    const clean = readAnswerFile("shots.txt", text, rules);
    deepStrictEqual(clean.positions.at(-1)?.radar, position.radar);

    const read = outcomeOf(() => readAnswerFile("shots.txt", given(decode(spoilt(text, random))), rules));
    if (read instanceof Refusal) {
      match(read.message, /^shots\.txt:[1-9]\d*: /);
      return refused(read);
    }
    const { answers } = read.positions[read.positions.length - 1];
    equal(new Set(answers.map(({ square }) => square)).size, answers.length);
    ok(!(oddsFrom(rules, answers, QUICK) instanceof Refusal), "some fleet gives these answers");
    return "accepted";
  },
};

const NAMES = ["Ada", "Lee, Bo", 'Cy "the Kid"', "Zoë Ñ", "李明", "O'Hara", "team 7"];
const COMMANDS = ["python3 bot.py", "./run", 'node "my bot.mjs" --depth 2,3', "make; ./bot", "hunt"];
const FOLDERS = ["", "ada", "class 7/bo", "..\\cy"];

/** A table reads back cell for cell. Spoilt, it is refused by its file's name, or gives rows that lie in it. */
export const rosters: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const meant = Array.from({ length: 1 + random.below(5) }, () => ({
      name: pick(NAMES, random),
      command: pick(COMMANDS, random),
      folder: pick(FOLDERS, random),
    }));
    const header = random.below(3) > 0;
    const text = given(
      stringify(meant, {
        header,
        columns: header
          ? pick(
              [
                ["name", "command", "folder"],
                ["folder", "mark", "name", "command"],
              ],
              random,
            )
          : undefined,
        delimiter: pick([",", ";", "\t"], random),
        record_delimiter: pick(LINE_ENDS, random),
        quoted: random.below(4) === 0,
      }),
    );
    const rows = parseRoster(
      Buffer.from(`\ufeff${text}`, pick(["utf8", "utf16le"] as const, random)),
      "class.csv",
    );
    deepStrictEqual(
      rows,
      meant.map((row, index) => ({ line: index + (header ? 2 : 1), ...row })),
    );

    const bytes = given(spoilt(text, random));
    try {
      const lines = parseRoster(bytes, "class.csv").map(({ line }) => line);
      ok(lines.every((line, index) => line > (lines[index - 1] ?? 0) && line <= bytes.length));
      return "accepted";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      match(error.message, /^class\.csv(:[1-9]\d*)?: /);
      return refused(error);
    }
  },
};
