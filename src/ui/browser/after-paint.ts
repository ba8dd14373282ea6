import { useEffect, useState } from "preact/hooks";

/** The value as it was when the last frame was painted. What is drawn from it never delays a frame that a person waits for. */
export function usePainted<Value>(value: Value, atFirst: Value): Value {
  const [painted, setPainted] = useState(atFirst);
  useEffect(() => setPainted(value), [value]);
  return painted;
}
