import { type RandomSource, randomFor } from "../../src/game/random-source.ts";

type Outcome = string | readonly string[];

/** A kind of case. Each case follows from its number alone, so any one can be run again by itself. */
export interface Trial {
  /** The cases of a full run. */
  readonly count: number;
  /** Set where the cases are a list, and there are no more. */
  readonly finite?: boolean;
  /** Returns what came of the case, as words to count. Throws for a fault. */
  run(random: RandomSource, number: number): Outcome | Promise<Outcome>;
  /** Gives up whatever the cases have shared. */
  close?(): void | Promise<void>;
}

export interface Order {
  readonly name: string;
  readonly count?: number;
  readonly first: number;
}

const FAULTS_SHOWN = 5;

let input: string | undefined;

/** Keeps the input of the current case, to print if it turns out a fault. */
export function given<Input extends string | Buffer>(value: Input): Input {
  input = typeof value === "string" ? value : value.toString("latin1", 0, 300);
  return value;
}

export function rerun(name: string, number: number): string {
  return `npm run stress -- ${name} 1 ${number}`;
}

/** Prints the counts, and returns the number of faults. */
export async function runTrial(
  trial: Trial,
  { name, count = trial.count, first }: Order,
  onCase: (number: number) => void,
): Promise<number> {
  const outcomes = new Map<string, number>();
  const start = performance.now();
  let [faults, slowest, slowestCase] = [0, 0, first];
  const end = trial.finite ? Math.min(trial.count, first + count) : first + count;
  for (let number = first; number < end; number++) {
    onCase(number);
    input = undefined;
    const caseStart = performance.now();
    try {
      const outcome = await trial.run(randomFor("stress", name, number), number);
      for (const word of [outcome].flat()) outcomes.set(word, (outcomes.get(word) ?? 0) + 1);
    } catch (error) {
      if (++faults <= FAULTS_SHOWN) console.error(faultReport(rerun(name, number), error));
    }
    const taken = performance.now() - caseStart;
    if (taken > slowest) [slowest, slowestCase] = [taken, number];
  }
  await trial.close?.();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const counts = [...outcomes].sort((a, b) => b[1] - a[1]).map(([outcome, times]) => `${times} ${outcome}`);
  console.log(
    `${name}: ${Math.max(0, end - first)} cases, ${faults} faults, ${seconds} s (slowest: case ${slowestCase}, ${Math.round(slowest)} ms)\n  ${counts.join(", ")}`,
  );
  return faults;
}

function faultReport(command: string, error: unknown): string {
  const shown = input === undefined ? "" : `\n  input: ${JSON.stringify(input.slice(0, 300))}`;
  return `FAULT: ${command}${shown}\n  ${String(error instanceof Error ? error.stack : error).slice(0, 900)}`;
}
