/** Every kind of expected failure. The codes are public: `verify --json` prints them. */
export type RefusalCode =
  // A file
  | "unreadable"
  | "unwritable"
  | "locked"
  | "too-large"
  | "empty"
  | "encoding"
  | "json"
  | "torn"
  | "schema"
  | "newer-format"
  // An event
  | "bad-seq"
  | "out-of-order"
  | "wrong-player"
  | "game-over"
  | "bad-rules"
  | "wrong-fleet"
  | "off-board"
  | "ships-overlap"
  | "ships-touch"
  | "already-shot"
  | "bad-answer"
  | "wrong-answer"
  | "false-win"
  | "bad-time"
  | "out-of-time"
  | "bad-reveal"
  | "cheating"
  | "unrevealed"
  // A request
  | "not-a-square"
  | "cannot-fit"
  | "not-fitted"
  | "hidden-fleet"
  | "closed"
  | "impossible"
  | "bot"
  | "network"
  | "usage"
  // A request to a club
  | "unauthorized"
  | "not-invited"
  | "forbidden"
  | "not-found"
  | "name-taken"
  | "too-many"
  | "unavailable";

/** An expected failure. It is always thrown. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }

  /** `JSON.stringify` would leave out an error's message. */
  toJSON(): Pick<Refusal, "code" | "message"> {
    return { code: this.code, message: this.message };
  }
}

/** For a `catch` that handles only expected failures. Any other error is thrown again. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Runs a check and catches its refusal, for code that shows the reason or only asks whether there is one. */
export function refusalFrom(check: () => unknown): Refusal | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return asRefusal(error);
  }
}

/** For trying something out, where the reason for a refusal is of no interest. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Someone's text inside a message, cut to a readable length. */
export function quote(text: string, most = 40): string {
  return `"${text.length > most ? `${text.slice(0, most)}...` : text}"`;
}
