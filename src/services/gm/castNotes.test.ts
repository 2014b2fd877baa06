import { anAway, aQuest } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { aFight } from '@tests/support/fights'
import { givePower } from '@tests/support/powerBuilders'
import { describe, expect, it } from 'vitest'
import type { PowerPlan } from '@/model/powers'
import { eventIn } from '../events'
import { castPower } from '../powers/AbilityService'
import { markAway } from './away'
import { giveDayOff, noteCast, reopenCast } from './castAnswers'
import { latestCasts, unreadNotes } from './castNotes'

function cast(family: TestFamily, wish: Partial<PowerPlan> = {}, heroId = 'ada'): string {
  const powerId = givePower(family, { mp: 0, heroIds: [heroId], ...wish })
  return found(eventIn(family.wait(1).must(castPower, { heroId, powerId }), 'cast')).castId
}

const unread = ({ state }: TestFamily, heroId?: string) =>
  unreadNotes(state, heroId).map(({ power }) => power.name)

describe('a note to the adults', () => {
  it('comes of a real-life cast only, while the log has both kinds', () => {
    const family = aFight()
    cast(family, { name: 'Dinner' })
    cast(family, { name: 'Stop', battleEffect: 'time-stop' })
    cast(family, { name: 'Film' }, 'ben')
    expect(unread(family)).toEqual(['Dinner', 'Film'])
    expect(unread(family, 'ben')).toEqual(['Film'])
    expect(latestCasts(family.state, 2).map(({ power }) => power.name)).toEqual(['Film', 'Stop'])
  })

  it('goes with "Got it", and comes back with Undo', () => {
    const family = aFamily()
    const castId = cast(family)
    family.must(noteCast, { castId })
    expect(unread(family)).toEqual([])
    family.must(reopenCast, { castId })
    expect(unread(family)).toEqual(['Pick Dinner'])
    expect(family.refusal(reopenCast, { castId })).toBe('nothing-to-undo')
  })
})

describe('a day off', () => {
  function resting() {
    const family = aFamily({ quests: [aQuest({ heroIds: ['ada', 'ben'] })] })
    return { family, castId: cast(family, { name: 'Day of Rest', offersDayOff: true }) }
  }

  it('empties that day for that hero alone, and Undo puts it back', () => {
    const { family, castId } = resting()
    const due = (heroId: string) => family.dueDays('2026-09-15', '2026-09-17', heroId)
    family.must(giveDayOff, { castId, day: '2026-09-16' })
    expect(due('ada')).toEqual(['2026-09-15', '2026-09-17'])
    expect(due('ben')).toHaveLength(3)
    expect(unread(family)).toEqual([])
    family.must(reopenCast, { castId })
    expect(due('ada')).toHaveLength(3)
    expect(unread(family)).toEqual(['Day of Rest'])
  })

  it('is one day, however many parents pick one', () => {
    const { family, castId } = resting()
    const phone = family.fork('phone')
    family.must(giveDayOff, { castId, day: '2026-09-16' })
    phone.must(giveDayOff, { castId, day: '2026-09-17' })
    expect([...phone.state.away.keys()]).toEqual([...family.state.away.keys()])
    expect(family.refusal(giveDayOff, { castId, day: '2026-09-18' })).toBe('no-such-row')
  })

  it('needs a real day that is not away already, and a Power that offers one', () => {
    const { family, castId } = resting()
    family.must(markAway, anAway('2026-09-16', '2026-09-16'))
    expect(family.refusal(giveDayOff, { castId, day: '' })).toBe('from: no-day')
    expect(family.refusal(giveDayOff, { castId, day: '2026-09-16' })).toBe('from: already-away')
    expect(family.refusal(giveDayOff, { castId: cast(family), day: '2026-09-17' })).toBe('no-such-row')
    expect(unread(family)).toEqual(['Day of Rest', 'Pick Dinner'])
  })
})
