import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { line } from '../../lines'
import { brokenLink, brokenRule } from './impossible'
import { unknownName } from './unknownNames'

const broken = (name: string | undefined): Line | null =>
  name ? line(`depthsGate.impossible.${name}`) : null

/** What would stop the rules in their tracks. A saved run is held to no more, since a limit may have changed. */
export const whyNotKnown = (run: Run): Line | null => unknownName(run) ?? broken(brokenLink(run))

/** For a run that comes from outside: it must also be one that play could have led to. */
export const whyNotPossible = (run: Run): Line | null => whyNotKnown(run) ?? broken(brokenRule(run))
