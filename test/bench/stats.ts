export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;

export const median = (values: number[]) => quantile(values, 0.5);

/** The median of each measure. They take turns, so that a slow spell of the machine hits all alike. */
export async function medians(rounds: number, measures: (() => Promise<number>)[]) {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, measure] of measures.entries()) samples[at]!.push(await measure());
  }
  return samples.map(median);
}
