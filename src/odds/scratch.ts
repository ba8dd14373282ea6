/**
 * Returns a source of zeros that reuses its memory, so each array is good only until the next is asked for. A new
 * typed array costs more than most of the work that is done with one.
 */
export function scratch(): (length: number) => Float64Array {
  let numbers = new Float64Array(0);
  return (length) => {
    if (numbers.length !== length) numbers = new Float64Array(length);
    return numbers.fill(0);
  };
}
