/** The result of work that could be run in slices, where it is short or nothing else waits. */
export function atOnce<Result>(work: Generator<unknown, Result>): Result {
  let next = work.next();
  while (!next.done) next = work.next();
  return next.value;
}
