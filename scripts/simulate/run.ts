/** `npm run simulate -- NAME` plays through the real services. Another joins with one entry in `SIMULATIONS`. */
import { reportDepths } from './depths'
import { reportFamily } from './family'
import { reportTemples } from './temples'
import { UsageError } from './usage'

const SIMULATIONS = new Map<string, (args: string[]) => string>([
  ['temples', reportTemples],
  ['depths', reportDepths],
  ['family', reportFamily],
])

const [name = '', ...args] = process.argv.slice(2)
try {
  const simulation = SIMULATIONS.get(name)
  if (!simulation)
    throw new UsageError(`Name a simulation: npm run simulate -- ${[...SIMULATIONS.keys()].join(' | ')}`)
  console.log(simulation(args))
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(error.message)
  process.exitCode = 2
}
