import type { Finding } from './finding'

/** Anything that turns goods into goods. */
export interface Conversion {
  name: string
  takes: Partial<Record<string, number>>
  gives: Partial<Record<string, number>>
}

const TINY = 1e-9
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)
const netOf = ({ takes, gives }: Conversion, good: string): number => (gives[good] ?? 0) - (takes[good] ?? 0)

/**
 * The simplex method, with Bland's rule so that it ends. It makes `gains · x` greatest where `rows · x <= limits`
 * and `x >= 0`. No limit is negative, and they bound `x`. `prices` is the dual answer, one for each row.
 */
function maximise(gains: number[], rows: number[][], limits: number[]): { x: number[]; prices: number[] } {
  const table = rows.map((row, at) => [...row, ...rows.map((_, slack) => Number(slack === at)), limits[at]!])
  const costs = [...gains.map((gain) => -gain), ...rows.map(() => 0), 0]
  const basis = rows.map((_, at) => gains.length + at)
  for (let column; (column = costs.findIndex((cost) => cost < -TINY)) >= 0;) {
    const entering = column
    const ratios = table.map((row) => (row[entering]! > TINY ? row.at(-1)! / row[entering]! : Infinity))
    const least = Math.min(...ratios)
    const leaving = basis.indexOf(Math.min(...basis.filter((_, at) => ratios[at]! <= least + TINY)))
    const pivot = table[leaving]!.map((value, _, row) => value / row[entering]!)
    for (const row of [...table, costs]) {
      const factor = row[entering]!
      if (factor !== 0) pivot.forEach((value, at) => (row[at]! -= factor * value))
    }
    table[leaving] = pivot
    basis[leaving] = entering
  }
  return {
    x: gains.map((_, column) => table[basis.indexOf(column)]?.at(-1) ?? 0),
    prices: costs.slice(gains.length, -1),
  }
}

/**
 * Seeks the blend of conversions that gains most while using nothing up. If none gains at all, the dual
 * answer is a worth of 1 or more for each good, under which no conversion gains, and so no loop can.
 */
export function worthsOrLoop(
  conversions: Conversion[],
): { worths: Record<string, number> } | { loop: string[] } {
  const goods = [...new Set(conversions.flatMap(({ takes, gives }) => Object.keys({ ...takes, ...gives })))]
  const { x, prices } = maximise(
    conversions.map((one) => sum(goods.map((good) => netOf(one, good)))),
    [...goods.map((good) => conversions.map((one) => -netOf(one, good))), conversions.map(() => 1)],
    [...goods.map(() => 0), 1],
  )
  const worths = goods.map((good, at): [string, number] => [good, 1 + prices[at]!])
  // The worths are the proof, so they are checked without trusting the method.
  const gains = (one: Conversion): boolean =>
    sum(worths.map(([good, worth]) => worth * netOf(one, good))) > 1e-6
  if (worths.every(([, worth]) => worth > 0) && !conversions.some(gains))
    return { worths: Object.fromEntries(worths) }
  return { loop: conversions.filter((_, at) => x[at]! > TINY).map(({ name }) => name) }
}

export function checkLoops(conversions: Conversion[]): Finding {
  const answer = worthsOrLoop(conversions)
  return {
    line: `loops: ${conversions.length} trades, mixes, spells and pet deals`,
    flaws: 'loop' in answer ? [`something from nothing: ${answer.loop.join(', ')}`] : [],
  }
}
