/** The result of work that could be run in slices, where it is short or nothing else waits. */
export function atOnce<Result>(work: Generator<unknown, Result>): Result {
  for (let next = work.next(); ; next = work.next()) if (next.done) return next.value;
}
