import { aFamily, found } from '@tests/support/family'
import { describe, expect, it } from 'vitest'
import { PRESET_IDS, type PresetId } from '@/content/powers'
import words from '@/locales/en/powerLibrary.json'
import { archivePower, savePower } from '../gm/powers'
import { allPowers } from '../powers/catalog'
import { addPresets, presetPlan, presetsFor } from './powerLibrary'

function word(key: string): string {
  const [, id, field] = key.split('.') as [string, PresetId, 'name' | 'description']
  return words.powerLibrary[id][field]
}

const planOf = (id: PresetId) => presetPlan(id, ['ada'], word)

describe('the presets', () => {
  it.each([
    ['snooze', 'Snooze', 'life', 'snooze', 'weekly', 10, { ap: 150, days: 7 }],
    ['extra-time', 'Extra Time', 'life', 'extra-time', 'weekly', 10, { ap: 150, days: 7 }],
    ['quiet-day', 'Quiet Day', 'life', 'quiet-day', 'weekly', 15, { ap: 200, days: 7 }],
    ['trusted-hour', 'Trusted Hour', 'life', 'trusted-hour', 'weekly', 20, { ap: 300, days: 7 }],
    ['day-of-rest', 'Day of Rest', 'life', 'none', 'monthly', 0, { ap: 1000, days: 30 }],
    ['night-owl', 'Night Owl', 'life', 'none', 'weekly', 10, { ap: 250, days: 7 }],
    ['stop', 'Stop', 'game', 'time-stop', 'fight', 20, null],
    ['rewind', 'Rewind', 'game', 'gust', 'fight', 15, null],
    ['mend', 'Mend', 'game', 'heal', 'fight', 10, null],
  ] as const)('price %s as the rules do', (id, name, realm, effect, frequency, mp, needsAp) => {
    const kind = realm === 'game' ? { battleEffect: effect } : { boardEffect: effect }
    expect(planOf(id)).toMatchObject({
      name,
      realm,
      ...kind,
      frequency,
      mp,
      needsAp,
      heroClass: null,
      level: null,
    })
  })

  it('describe the board effects in the rules’ words', () => {
    const ids = ['snooze', 'extra-time', 'quiet-day', 'trusted-hour'] as const
    expect(ids.map((id) => planOf(id).description)).toEqual([
      'Move one quest to tomorrow.',
      "24 more hours on one quest's deadline.",
      'No ambushes for 24 hours.',
      'For one hour, your claims skip the approval queue.',
    ])
  })

  it('offer a day off only for Day of Rest', () => {
    expect(PRESET_IDS.filter((id) => planOf(id).offersDayOff)).toEqual(['day-of-rest'])
  })

  it('join no family by themselves, and can all be added', () => {
    const family = aFamily()
    expect(allPowers(family.state)).toEqual([])
    family.must(addPresets, { plans: PRESET_IDS.map(planOf), heroIds: ['ada'] })
    expect(allPowers(family.state)).toHaveLength(19)
  })
})

describe('adding a preset', () => {
  const snooze = { plans: [planOf('snooze')], heroIds: ['ada'] }

  it('lets more heroes join the family’s own version, even a renamed one', () => {
    const family = aFamily()
    family.must(addPresets, snooze)
    const own = found(allPowers(family.state)[0])
    family.must(savePower, { powerId: own.powerId, plan: { ...own, name: 'Later', mp: 3 } })
    expect(presetsFor(family.state, ['ada'], word)[0]).toMatchObject({ canAdd: false })
    expect(presetsFor(family.state, ['ada', 'ben'], word)[0]).toMatchObject({
      newcomers: ['ben'],
      plan: { mp: 3 },
    })
    family.must(addPresets, { ...snooze, heroIds: ['ada', 'ben'] })
    expect(allPowers(family.state)).toMatchObject([{ name: 'Later', mp: 3, heroIds: ['ada', 'ben'] }])
  })

  it('starts afresh when the family’s own is archived', () => {
    const family = aFamily()
    family.must(addPresets, snooze)
    family.must(archivePower, { powerId: found(allPowers(family.state)[0]).powerId, archived: true })
    family.must(addPresets, snooze)
    expect(allPowers(family.state).map(({ archived }) => archived)).toEqual([true, false])
  })

  it('needs a hero', () => {
    expect(aFamily().refusal(addPresets, { ...snooze, heroIds: [] })).toBe('heroIds: pick-one')
  })
})
