/** Lets a command answer Ctrl-C itself, where the process would otherwise exit at once. */
let listening: AbortController | undefined;

/** While the work lasts, Ctrl-C only aborts the signal. The work must then end soon. Returns whether Ctrl-C was pressed. */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
  listening = new AbortController();
  try {
    await work(listening.signal);
    return listening.signal.aborted;
  } finally {
    listening = undefined;
  }
}

/** Returns whether a command was listening. */
export function interrupt(): boolean {
  listening?.abort();
  return listening !== undefined;
}
