/** How long a job will take at its pace so far, to follow a count. It is empty until the pace is known. */
export function timeLeft(done: number, total: number, elapsedMs: number): string {
  if (done === 0 || done >= total) return "";
  const seconds = ((total - done) * elapsedMs) / done / 1000;
  if (seconds > 90 * 60) return `, about ${(seconds / 3600).toFixed(1)} h to go`;
  if (seconds > 90) return `, about ${Math.round(seconds / 60)} min to go`;
  const step = seconds > 10 ? 5 : 1;
  return `, about ${step * Math.max(1, Math.round(seconds / step))} s to go`;
}
