/** Why a shot was bad, and which was better: the one wording, for a review, the debugger and training. */
import type { Assessment } from "../../coach/grades.ts";
import type { Proof, Reason } from "../../coach/reasons.ts";
import type { SquareName } from "../../game/events.ts";
import { plural } from "../../game/text.ts";
import { chanceInWords } from "../words/odds-words.ts";

interface Wording {
  /** The name of the mistake, for a list. */
  readonly title: string;
  /** The habit that avoids it. */
  readonly advice: string;
  readonly why: (shot: Assessment, proof: Proof) => string;
}

export const REASON_WORDS: Readonly<Record<Reason, Wording>> = {
  "touches-wreck": {
    title: "Shot next to a wreck",
    advice: "When a ship sinks, cross off the squares around it.",
    why: ({ square }, { squares }) =>
      `${square} touches the wreck at ${span(squares)}, and these rules keep ships apart.`,
  },
  "touches-hit": {
    title: "Shot at the corner of a hit",
    advice: "After a hit, cross off the four squares at its corners.",
    why: ({ square }, { squares }) =>
      `${square} is at a corner of the hit at ${squares[0]}, and ships never touch.`,
  },
  "beside-water": {
    title: "Shot next to clear water",
    advice: "Water without a ?, or whose ? has faded, clears the four squares beside it too.",
    why: ({ square }, { squares }) => `${square} is beside ${squares[0]}, which had no unhit ship beside it.`,
  },
  "no-fit": {
    title: "Shot where no ship fits",
    advice: "Before you fire, check that the smallest ship afloat fits there.",
    why: ({ square }, { lengths }) =>
      `No ship afloat fits at ${square}${lengths ? `: the gap is ${plural(lengths[0], "square")} long, and the smallest needs ${lengths[1]}` : ""}.`,
  },
  "off-line": {
    title: "Shot off the line of two hits",
    advice: "Two hits in a row show how the ship lies: try the ends first.",
    why: ({ square }, { squares }) =>
      `The hits at ${squares.join(" and ")} make a line, and ${square} is off it.`,
  },
  "wounded-left": {
    title: "Left a wounded ship",
    advice:
      "Finish a wounded ship first: its squares are the surest hits, and it tells you where not to look.",
    why: ({ square }, { squares }) =>
      `${squares.length > 1 ? "A" : "The"} ship hit at ${anyOf(squares)} was still afloat, and ${square} is not next to it.`,
  },
  "close-ignored": {
    title: "Ignored a ?",
    advice: "A ? has a ship on one of its four sides: search around it first.",
    why: ({ square }, { squares }) =>
      `The ? at ${squares[0]} had a ship beside it, and ${square} is further off.`,
  },
  "wrong-side": {
    title: "Tried the tight side first",
    advice: "Follow a lead on the side where the ship has most room.",
    why: ({ square, best }, { squares, ways = [0, 0] }) =>
      `The ship that ${squares[0]} found fits over ${square} in ${plural(ways[0], "way")}, and over ${best} in ${ways[1]}.`,
  },
  cramped: {
    title: "Searched a cramped spot",
    advice: "Search the widest open water first, and edges and gaps last.",
    why: ({ square, best }, { ways = [0, 0] }) =>
      `${square} is cramped: the ships afloat fit over it in ${plural(ways[0], "way")}, and over ${best} in ${ways[1]}.`,
  },
  unlikely: {
    title: "Took a long shot",
    advice: "Ask which ships are left, and where they must be to explain the answers.",
    why: ({ square, best, mark }) =>
      mark === "wasted"
        ? `With a ship at ${square}, the rest of the fleet could not have given the answers.`
        : `Far fewer of the fleets that fit the answers have a ship at ${square} than at ${best}.`,
  },
};

/** Why a square was bad. Empty for a shot without a mark. */
function reasonInWords(shot: Assessment): string {
  return shot.reason && shot.proof ? REASON_WORDS[shot.reason].why(shot, shot.proof) : "";
}

/** A square's chance beside the best one's. */
function betterInWords({ square, chance, best, bestChance, exact, margin }: Assessment): string {
  const [own, most] = [chanceInWords(chance, exact), chanceInWords(bestChance, exact)];
  if (bestChance === 0) return "No square was left that could hold a ship.";
  if (best === square || own === most || (chance > 0 && bestChance - chance <= margin))
    return `${square} had a ${own} chance, as good as any.`.replace(/ a (?=(8|11%|18%))/, " an ");
  return `${best} was better: ${most} against ${own}.`;
}

/** All that there is to say about one shot. */
export function assessmentInWords(shot: Assessment): string {
  return `${reasonInWords(shot)} ${betterInWords(shot)}`.trim();
}

function span(squares: readonly SquareName[]): string {
  return squares.length > 1 ? `${squares[0]}-${squares.at(-1)}` : squares[0];
}

function anyOf(squares: readonly SquareName[]): string {
  return squares.length > 1 ? `${squares.slice(0, -1).join(", ")} or ${squares.at(-1)}` : squares[0];
}
