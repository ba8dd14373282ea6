/** The time in milliseconds since 1970, as `Date.now` gives it. */
export type Clock = () => number;

export const systemClock: Clock = () => Date.now();

let latest = { time: Number.NaN, text: "" };

/** The `at` of an event. The latest is remembered, because formatting is slow and many events share a millisecond. */
export function timestamp(clock: Clock): string {
  const time = clock();
  if (time !== latest.time) latest = { time, text: new Date(time).toISOString() };
  return latest.text;
}
