/** Random play in `laws.test.ts` seldom gets as far as a parcel or the pet stall, so this makes each move once. */
import { expect, it } from 'vitest'
import { AREA_IDS, type SpellId } from '@/model/vale/terms'
import { giveItem } from '@/services/gm/gear'
import { changeSettings } from '@/services/gm/settings'
import { momentAt } from '@/services/vale/clock'
import { saveDrawing, sendDrawing } from '@/services/vale/drawings/actions'
import { reviewDrawing } from '@/services/vale/drawings/review'
import { factsOf, valeClockOf } from '@/services/vale/family/facts'
import type { Move } from '@/services/vale/moves'
import { legalMoves } from '@/services/vale/play'
import { aQuest } from '@tests/support/builders'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { stroll, valeIn, whereIn } from '@tests/support/vale/family'
import { furnishVale } from '@tests/support/valeMoves'

const heroId = 'ada'

/** Makes the first move that the rules allow, in any area, and that has these fields. */
function make(family: TestFamily, fields: Partial<Move>): void {
  const moment = momentAt(valeClockOf(family.state), family.now.at)
  const facts = factsOf(family.state, family.condition(), family.now)
  const fits = (move: Move) =>
    Object.entries(fields).every(([key, value]) => Reflect.get(move, key) === value)
  for (const area of AREA_IDS) {
    const move = legalMoves({ ...facts, ...whereIn(area), moment }).find(fits)
    if (move) return void stroll(family, move, area)
  }
  expect.fail(`No move is allowed like ${JSON.stringify(fields)}`)
}

/** In an order that can be played. Each lists the spell that it needs cast first. */
const FIRST: Record<Move['type'], SpellId | null> = {
  arrive: null,
  playedTag: null,
  gather: null,
  collect: null,
  search: null,
  eat: null,
  mix: null,
  answer: null,
  trade: null,
  openParcel: null,
  cast: 'makeLife',
  namePet: null,
  fitSack: 'sack',
  stow: null,
  leavePet: null,
  buyBack: null,
  call: null,
  endCharm: 'shrink',
  place: 'chair',
}

function aFamilyAtNight(): TestFamily {
  const family = aFamily({ quests: [aQuest(), aQuest({ title: 'Teeth' })] })
  family.must(changeSettings, { choresFirst: false })
  family.approve(family.claim(heroId, 'Teeth'))
  furnishVale(family, heroId)
  family.must(giveItem, { heroId, item: 'Carrot', count: 1 })
  family.must(saveDrawing, { heroId, name: 'Cat', sort: 'item', pixels: '1'.repeat(256) })
  const drawingId = found([...family.state.valeDrawing.keys()][0])
  family.must(sendDrawing, { heroId, drawingId })
  family.must(reviewDrawing, { drawingId, answer: 'approved' })
  return family.goTo(`${family.today} 19:00`)
}

it('no kind of move in the Vale pays XP, GP or AP, or touches a chore', () => {
  const family = aFamilyAtNight()
  const realLife = () => [family.balance(), family.board()]
  const before = realLife()
  for (const [type, spell] of Object.entries(FIRST) as [Move['type'], SpellId | null][]) {
    if (spell) make(family, { type: 'cast', spell })
    // The rules never suggest these two.
    if (type === 'playedTag') stroll(family, { type })
    else if (type === 'namePet') stroll(family, { type, pet: found(valeIn(family).pets[0]).id, name: 'Bo' })
    else make(family, { type })
    expect(realLife(), type).toEqual(before)
  }
  family.approve(family.claim(heroId, 'Dishes'))
  expect(realLife()).not.toEqual(before)
})
