export const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Takes one sample of each subject in every round, starting one further along each time, so drift hits all alike. */
export async function interleave<Subject, Sample>(
  subjects: readonly Subject[],
  rounds: number,
  take: (subject: Subject) => Sample | Promise<Sample>,
): Promise<Sample[][]> {
  const samples: Sample[][] = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < subjects.length; turn++) {
      const index = (round + turn) % subjects.length;
      samples[index].push(await take(subjects[index]));
    }
  }
  return samples;
}

/** The mean of the middle half. It ignores the steps in which GL's threads took the core, yet averages out the timer. */
export function middleMean(values: readonly number[]): number {
  const quarter = values.length >> 2;
  const middle = values.toSorted((a, b) => a - b).slice(quarter, values.length - quarter);
  return sum(middle) / middle.length;
}
