/** Lets a command answer Ctrl-C, or another signal, itself, where the process would otherwise exit at once. */
let listening: { controller: AbortController; signals: readonly NodeJS.Signals[] } | undefined;

/** While the work lasts, Ctrl-C only aborts the signal. The work must then end soon. Returns whether Ctrl-C was pressed. */
export async function interruptible(
  work: (signal: AbortSignal) => Promise<void>,
  signals: readonly NodeJS.Signals[] = ["SIGINT"],
): Promise<boolean> {
  const controller = new AbortController();
  listening = { controller, signals };
  try {
    await work(controller.signal);
    return controller.signal.aborted;
  } finally {
    listening = undefined;
  }
}

/** Returns whether a command was listening. */
export function interrupt(signal: NodeJS.Signals): boolean {
  if (!listening?.signals.includes(signal)) return false;
  listening.controller.abort();
  return true;
}
