import type { Rules } from "../../src/game/events.ts";
import { PRESETS } from "../../src/game/rules.ts";

export interface Limit {
  readonly title: string;
  /** FILE stands for the content's path. With `-` the content is piped in. */
  readonly words: readonly string[];
  readonly content?: () => string | Buffer;
  readonly exit: number;
  readonly says: RegExp;
}

const MOST = 64 * 2 ** 20;
const SEAT = { name: "", agent: "human" };

const start = (rules: Partial<Rules> = {}): string =>
  JSON.stringify({
    seq: 0,
    type: "game.started",
    format: 1,
    rules: { ...PRESETS.classic, ...rules },
    players: { p1: SEAT, p2: SEAT },
    first: "p1",
  });
const ones = (count: number): number[] => new Array<number>(count).fill(1);

const TURN = [
  start(),
  '{"seq":1,"type":"fleet.placed","player":"p1"}',
  '{"seq":2,"type":"fleet.placed","player":"p2"}',
  '{"seq":3,"type":"turn.started","player":"p1"}\n',
].join("\n");
const SHOT = `${TURN}{"seq":4,"type":"shot.fired","player":"p1",`;

/** Hints are the one event that a legal log may hold any number of. */
function hints(count: number, between: string): string {
  return (
    TURN +
    Array.from(
      { length: count },
      (_, index) => `{"seq":${index + 4},"type":"hint.taken","player":"p1"}`,
    ).join(between)
  );
}

/** Just 64 MiB: a head, a filler over and over, and a tail. */
function full(head: string, filler: string, tail: string | Buffer = ""): Buffer {
  const unit = Buffer.byteLength(filler);
  const room = MOST - Buffer.byteLength(head) - Buffer.byteLength(tail);
  return Buffer.concat([Buffer.from(head), Buffer.alloc(room - (room % unit), filler), Buffer.from(tail)]);
}

function log(title: string, content: Limit["content"], code: string, file = "FILE"): Limit {
  const says = new RegExp(code === "ok" ? '"ok":true' : `"code":"${code}"`);
  return {
    title: `a log of ${title}`,
    words: ["verify", "--json", file],
    content,
    exit: code === "ok" ? 0 : 1,
    says,
  };
}

function ruleFile(title: string, content: Limit["content"], says: RegExp, exit = 1): Limit {
  return { title: `a rule file of ${title}`, words: ["play", "--rules", "FILE"], content, exit, says };
}

function flags(title: string, words: string[], says: RegExp, exit: number): Limit {
  return { title, words: ["play", ...words], exit, says };
}

const tooLarge = (): Buffer => Buffer.alloc(MOST + 1, "\n");
const fleetOf = (count: number, size: number): string[] => ["--fleet", ones(count).fill(size).join()];

export const LIMITS: readonly Limit[] = [
  log("64 MiB and a byte", tooLarge, "too-large"),
  log("64 MiB and a byte, piped", tooLarge, "too-large", "-"),
  log("newlines", () => full("", "\n"), "empty"),
  log("newlines, piped", () => full(TURN, "\n"), "ok", "-"),
  log("carriage returns", () => full(TURN, "\r"), "ok"),
  log("spaces", () => full("", " "), "empty"),
  log("spaces in UTF-16", () => Buffer.concat([Buffer.of(0xff, 0xfe), full("", " \0").subarray(2)]), "empty"),
  log("[", () => full("", "["), "too-large"),
  log("nested objects", () => full("", '{"a":'), "too-large"),
  log("one string", () => full('"', "a", '"\n'), "schema"),
  log("one string that never ends", () => full('"', "a"), "torn"),
  log("tiny values", () => full("", "0\n"), "schema"),
  log("tiny values in an array", () => full("[", "{},", "0]"), "schema"),
  log("tiny values in a field", () => full('{"a":[', "0,", "0]}"), "too-large"),
  log("one note", () => full(`${SHOT}"square":"A1","note":"`, "a", '"}'), "ok"),
  log("one field name", () => full(`${SHOT}"square":"A1","`, "a", '":1}'), "schema"),
  log("one square of digits", () => full(`${SHOT}"square":"`, "1", '"}'), "schema"),
  log("one square of spaces", () => full(`${SHOT}"square":"A`, " ", '!"}'), "schema"),
  log("one square that swells in capitals", () => full(`${SHOT}"square":"`, "\u0390", '"}'), "schema"),
  log("one time", () => full(`${SHOT}"square":"A1","at":"2020-01-01T00:00:00.`, "1", '!"}'), "schema"),
  log(
    "U+FFFD and one bad byte",
    () => full('{"note":"', "\ufffd", Buffer.from('\xff"}\n', "latin1")),
    "schema",
  ),
  log("20,000 events on one line, and spaces", () => full(hints(20_000, " "), " "), "ok"),
  log("1,250,000 hints", () => hints(1_250_000, "\n"), "ok"),
  log("101 ships", () => start({ rows: 50, fleet: ones(101) }), "schema"),
  log("51 rows", () => start({ rows: 51 }), "schema"),
  log("an impossible fleet", () => start({ rows: 2, columns: 2 }), "bad-rules"),
  ruleFile("64 MiB and a byte", tooLarge, /64 MiB/),
  ruleFile("spaces", () => full("{", " ", "}"), /Battleships/, 0),
  ruleFile("[", () => full("", "["), /:1: .*parts/),
  ruleFile("millions of ships", () => full('{"fleet":[', "1,", "1]}"), /:1: .*parts/),
  ruleFile("one name", () => full('{"name":"', "a", '"}'), /Battleships/, 0),
  ruleFile("101 ships", () => JSON.stringify({ rows: 50, fleet: ones(101) }), /100/),
  ruleFile("51 rows", () => '{"rows":51}', /50/),
  flags("101 ships", ["--size", "50", ...fleetOf(101, 1)], /100/, 2),
  flags("51 rows", ["--size", "51x10"], /50/, 2),
  flags("100 ships that fill the largest board", ["--size", "50", ...fleetOf(100, 25)], /Battleships/, 0),
  flags("a fleet larger than the board", ["--size", "50", ...fleetOf(100, 26)], /cannot fit/, 1),
  flags("a fleet with no room for its gaps", ["--gap", "all", ...fleetOf(26, 1)], /cannot fit/, 1),
  flags("a fleet that only a search can refuse", fleetOf(25, 4), /cannot fit|not fitted/, 1),
  flags(
    "a large fleet that no search can settle",
    ["--size", "50", ...fleetOf(89, 28)],
    /cannot fit|not fitted/,
    1,
  ),
];
