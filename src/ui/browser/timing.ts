/** Hooks that put off drawing, so that what a person waits for comes first. */
import { useEffect, useState } from "preact/hooks";

/** The value as it was when the last frame was painted. */
export function usePainted<Value>(value: Value, atFirst: Value): Value {
  const [painted, setPainted] = useState(atFirst);
  useEffect(() => setPainted(value), [value]);
  return painted;
}

/** Whether the condition has held for that long. */
export function useLasting(holds: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!holds) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && hasLasted;
}
