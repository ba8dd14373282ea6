import { tabulated } from "../src/app/words/line.ts";
import { print } from "../src/ui/text/output.ts";

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The processor time that this process uses, which other programs on the machine hardly change. */
export function cpuMilliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

/** The median time of each piece of work. */
export function race(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  return medians(rounds, ...works.map((work) => () => milliseconds(work)));
}

/** The median of each measurement. They take turns, so that a busy moment slows all alike. */
export async function medians(
  rounds: number,
  ...measures: (() => number | Promise<number>)[]
): Promise<number[]> {
  const times = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  }
  return times.map((taken) => quantile(taken, 0.5));
}

export function report(title: string, rows: readonly (readonly string[])[]): void {
  print(title, ...tabulated(rows).map((line) => ["  ", ...line]), "");
}

export const times = (ratio: number): string => `${ratio.toFixed(2)}x`;
export const ms = (taken: number): string => `${taken.toFixed(taken < 1 ? 3 : 1)} ms`;
