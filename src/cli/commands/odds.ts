import { basisInWords, bestInWords, PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { rulesTitle } from "../../app/words/words.ts";
import { answersTo, type Player } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { quote, Refusal } from "../../game/refusal.ts";
import { plural } from "../../game/text.ts";
import { decode } from "../../log/decode.ts";
import { parseReading } from "../../log/parse.ts";
import { oddsFrom } from "../../odds/odds.ts";
import { looksLikeLog, readAnswerFile } from "../../paper/answer-file.ts";
import { openingPosition, type Position } from "../../paper/position.ts";
import { readBytes } from "../../platform/node/files.ts";
import { requireIntact, upTo } from "../../platform/node/load.ts";
import { heatLines } from "../../ui/text/maps.ts";
import { print, printJson, warn } from "../../ui/text/output.ts";
import type { RuleFlags } from "../flags.ts";
import { playableRules } from "../rule-choice.ts";

interface Flags extends RuleFlags {
  readonly as?: Player;
  readonly at?: number;
}

interface Subject extends Position {
  readonly title: string;
}

export function run(file: string | undefined, { json, ...flags }: Flags & { json?: boolean }): void {
  const { rules, answers, radar, title } = file ? inFile(file, flags) : emptyBoard(flags);
  const odds = oddsFrom(rules, answers);
  if (json) {
    printJson(odds);
    return;
  }
  const map = heatLines(`${PERCENT_TITLE}, ${title}`, radar, odds, rules);
  print(...map, "", `${bestInWords(odds, radar)} ${basisInWords(odds)}`);
}

function emptyBoard({ as, at, ...ruleFlags }: Flags): Subject {
  if (at !== undefined) throw new Refusal("usage", "--at needs a log or a file of answers");
  const rules = playableRules(ruleFlags);
  return { ...openingPosition(rules), title: rulesTitle(rules) };
}

function inFile(file: string, flags: Flags): Subject {
  const bytes = readBytes(file);
  const text = decode(bytes);
  const { as, at, ...ruleFlags } = flags;
  const hasRules = Object.keys(ruleFlags).length > 0;
  // Only rule flags tell a list that has no shot yet from a log that has lost its events.
  const isLog = /\.jsonl?$/i.test(file) || (text.trim() === "" ? !hasRules : looksLikeLog(text));
  if (!isLog) return inAnswerFile(file, text, flags);
  if (hasRules) throw new Refusal("usage", "a log has its own rules: give a log or rule flags, not both");
  const events = upTo(requireIntact(file, parseReading(bytes), at).events, at);
  const { rules, sides, seq } = fold(events);
  const player = as ?? "p1";
  const answers = answersTo(events, player);
  return { rules, answers, radar: sides[player].radar, title: `for ${player} after event ${seq}` };
}

function inAnswerFile(file: string, text: string, { as, at, ...ruleFlags }: Flags): Subject {
  if (as === "p2") throw new Refusal("usage", "a file of answers has one player's shots: leave out --as");
  const rules = playableRules(ruleFlags);
  const { positions, skipped } = readAnswerFile(file, text, rules);
  for (const { line, text } of skipped)
    warn(`battle: warning: ${file}:${line}: taking ${quote(text.trim())} for a title`);
  if (positions.length === 1) warn(`battle: warning: ${file} has no shots`);
  const shots = at ?? positions.length - 1;
  if (shots >= positions.length)
    throw new Refusal(
      "usage",
      `there is no shot ${at}: this file has ${plural(positions.length - 1, "shot")}`,
    );
  return { ...positions[shots], title: `${rulesTitle(rules)} after ${plural(shots, "shot")}` };
}
