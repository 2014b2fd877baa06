/** The same runs every time. `RUNS` and `SEED` in the environment look further afield. */
export const runs = (count: number) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? count),
  endOnFailure: !process.env.SHRINK,
})
