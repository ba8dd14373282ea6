/** Two ways to run a piece of work that many parts need. */

/** For work that may fail for any reason without harm, such as reading a cache. A failure gives undefined. */
export function unlessFailing<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Returns a function that runs tasks one at a time, in the order given. One that fails does not stop the next. */
export function taskQueue(): <Result>(task: () => Result | Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(task);
    last = done.catch(() => {});
    return done;
  };
}
