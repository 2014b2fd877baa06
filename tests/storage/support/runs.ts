/** The same runs every time. In the environment, `RUNS` and `SEED` look further, and `SHRINK=1` shortens a failure. */
export const runs = (count: number) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? count),
  endOnFailure: !process.env.SHRINK,
})
