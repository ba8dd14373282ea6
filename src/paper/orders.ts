/** The words of a game on paper that are not answers. */
import { type Word, wordIn } from "../game/typed-word.ts";

export type PaperOrder =
  | { readonly type: Exclude<Word, "undo"> | "replay" }
  | { readonly type: "undo" | "shots"; readonly count: number };

export function paperOrderIn(text: string): PaperOrder | undefined {
  const typed = text.normalize("NFKC").trim().toLowerCase();
  const word = typed === "replay" ? typed : wordIn(typed);
  if (word && word !== "undo") return { type: word };
  // Not "u 2", which is a square on a tall board.
  const [undo, times = 1] = /^(?:u|(?:undo|oops|back)(?:\s*([1-9]\d*))?)$/.exec(typed) ?? [];
  if (undo) return { type: "undo", count: Number(times) };
  const [shots, count] = /^(?:shots|salvo)\s*([1-9]\d?|100)$/.exec(typed) ?? [];
  return shots ? { type: "shots", count: Number(count) } : undefined;
}
