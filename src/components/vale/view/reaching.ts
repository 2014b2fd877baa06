import { useFormats } from '@/components/ui/format'
import { useNavigation } from '@/components/ui/navigation'
import { CHILDREN, FOLK } from '@/content/vale/people'
import { valeClockOf } from '@/services/vale/family/facts'
import { charmLeftMs } from '@/services/vale/game'
import type { Target } from '@/services/vale/scene'
import { pickUpSnail } from '@/services/vale/stroll/snails'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'
import type { ValeSession } from '../session'
import type { Journey } from './journey'
import { labelOf, pictureOf, words } from './labels'
import type { Notes } from './notes'
import type { Frame, Outing } from './outing'

const TALKERS: readonly string[] = [...FOLK, ...CHILDREN]

/** What a tap on something does, once the hero has walked up to it. */
export function useReaching(
  { move, open }: Pick<ValeSession, 'move' | 'open'>,
  outing: Outing,
  journey: Journey,
  notes: Notes,
  greet: (heroId: string) => void,
): (target: Target, frame: Frame) => unknown {
  const family = useFamilyStore()
  const feedback = useFeedbackStore()
  const formats = useFormats()
  const hero = useHeroStore()
  const navigation = useNavigation()

  const duskTime = (): string => formats.timeOfDay(valeClockOf(family.state).dusk)

  return (target, { world }) => {
    const name = labelOf(target, world.area.id)
    const tell = (key: string, args = {}): void =>
      notes.show({ text: words(key, { name, ...args }), picture: pictureOf(target) })
    switch (target.kind) {
      case 'portal':
        feedback.play(target.isLocked ? 'refuse' : 'spell')
        return target.isLocked ? tell('marketLocked', { time: duskTime() }) : journey.go(target.portal.to)
      case 'door':
        return navigation.swap(`/hero/${hero.id}/${target.door.to}?from=vale`)
      case 'patch':
        return move({ type: 'gather', patch: target.patch.id })
      case 'find':
        return move({ type: 'search', find: target.find.id })
      case 'doorstep':
        return move({ type: 'collect' })
      case 'parcel':
        return move({ type: 'openParcel', creation: target.creation.id })
      case 'spellTable':
        return open({ name: 'spells' })
      case 'easel':
        return open({ name: 'draw' })
      case 'piece':
        return tell('piece')
      case 'person':
        return TALKERS.includes(target.person) ? open({ name: 'talk', person: target.person }) : tell('busy')
      case 'animal':
        return open({ name: 'animal', animal: target.id })
      case 'pet':
        return world.vale.pets.some(({ id }) => id === target.id) && open({ name: 'pets', pet: target.id })
      case 'snail':
        if (charmLeftMs(world.vale, 'snailImmunity', world.moment.at) === 0) return tell('snailSlows')
        outing.change((stroll, now) => pickUpSnail(stroll, now, target.id))
        return outing.look()
      case 'sibling':
        return greet(target.heroId)
    }
  }
}
