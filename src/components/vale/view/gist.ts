import { SPELLS } from '@/content/vale/spells'
import { CHARMS } from '@/model/vale/terms'
import { carrotLeftMs, charmLeftMs } from '@/services/vale/game'
import { isHoldingSnail } from '@/services/vale/stroll/snails'
import type { Frame } from './outing'

interface Effect {
  id: string
  picture: string
  secondsLeft: number
}

/** The spells and the Carrot that are working on the hero. */
export const effectsIn = ({ world: { vale, moment } }: Frame): Effect[] =>
  [
    ...CHARMS.map((id) => ({ id, picture: SPELLS[id].picture, ms: charmLeftMs(vale, id, moment.at) })),
    { id: 'carrot', picture: 'carrot', ms: carrotLeftMs(vale, moment.at) },
  ].flatMap(({ ms, ...effect }) => (ms > 0 ? { ...effect, secondsLeft: Math.ceil(ms / 1000) } : []))

/** All that the bar and the buttons show within one area. Drawing them again costs a frame, so they wait for it to change. */
export const gistOf = (frame: Frame): string =>
  JSON.stringify([frame.world.moment.isNight, isHoldingSnail(frame.stroll), effectsIn(frame)])
