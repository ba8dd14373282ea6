/** The mean shots until all of some ships are found, if each is equally likely to turn up at any shot of its own search. */
export function meanLongest(searches: readonly number[]): number {
  const lengths = searches.toSorted((a, b) => b - a);
  // Between two lengths, the chance that all are found is a power of the number of shots.
  let [mean, allFound] = [lengths[0] ?? 0, 1];
  for (const [index, length] of lengths.entries()) {
    const next = lengths[index + 1] ?? 0;
    if (length === 0) break;
    const atNext = allFound * (next / length) ** (index + 1);
    mean -= (allFound * length - atNext * next) / (index + 2);
    allFound = atNext;
  }
  return mean;
}
