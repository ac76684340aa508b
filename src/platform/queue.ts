export type Queue = <Result>(job: () => Result | Promise<Result>) => Promise<Result>;

/** Runs jobs one at a time, in order. A job that fails does not hold up the next. */
export function serialQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}
