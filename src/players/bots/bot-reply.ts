import type { ValidateFunction } from "ajv";
import type { Board } from "../../game/board/square.ts";
import { asRefusal, quote, refusalFrom } from "../../game/refusal.ts";
import { knownPartOfFleet } from "../../log/known-part.ts";
import { normalise } from "../../log/normalise.ts";
import { parseJson } from "../../log/records.ts";
import { isRecord, validate } from "../../log/validate.ts";
import { Forfeit } from "../agent.ts";

/** What a bot's line says, its squares spelt as in logs. Throws the forfeit that a bad line earns. */
export function readReply<Reply>(line: string, schema: ValidateFunction<Reply>, board: Board): Reply {
  const value = parseJson(line);
  if (!isRecord(value))
    throw new Forfeit("malformed", `it wrote a line that is not a JSON object: ${quote(line, 200)}`);
  const refusal = refusalFrom(() => normalise(value, board));
  if (refusal) throw forfeitFor("illegal", refusal.message, line);
  try {
    return validate(schema, {
      ...value,
      ships: knownPartOfFleet(value.ships),
      note: value.note ?? undefined,
    });
  } catch (error) {
    throw forfeitFor("malformed", asRefusal(error).message, line);
  }
}

export function forfeitFor(cause: Forfeit["cause"], details: string, line: string): Forfeit {
  return new Forfeit(cause, `${details}, in the reply ${line.length > 600 ? quote(line, 600) : line}`);
}
