import { describe, expect, it } from 'vitest'
import { BEASTS } from '@/content/beasts'
import { aQuest, aTreat, steps } from '@tests/support/builders'
import { aTempleDraft } from '@tests/support/creator'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { anOrder } from '@tests/support/importMoves'
import { givePower } from '@tests/support/powerBuilders'
import FIXTURE from '@tests/fixtures/pack-1.json?raw'
import { eventIn, type GameEvent } from '../events'
import { saveBeast, saveQuest } from '../gm/compendium'
import { saveTreat } from '../gm/stall'
import { saveTemple } from '../gm/temples'
import { applyImport } from '../imports/apply'
import { readFile } from '../imports/read'
import { allPowers } from '../powers/catalog'
import { allTreats } from '../town/treats'
import { packables, writePack } from './pack'

const idOf = (events: GameEvent[]): string => found(eventIn(events, 'saved')).id

function aSharingFamily() {
  const family = aFamily()
  const beastId = idOf(family.must(saveBeast, { name: 'Sock Thief', look: BEASTS.snoozle }))
  const chores = steps(2).map((chore) => ({ ...chore, recording: 'tablet-voice' }))
  const questId = idOf(family.must(saveQuest, { plan: aQuest({ beastId, chores, picture: 'tablet-photo' }) }))
  const treatId = idOf(family.must(saveTreat, { plan: aTreat({ heroIds: ['ben'] }) }))
  const draft = aTempleDraft('E-K#B-P/|/b')
  const rooms = draft.rooms.map((room) =>
    room.y === 1 ? { ...room, beastId, questId, loot: { type: 'treat', treatId } as const } : room,
  )
  const templeId = idOf(family.must(saveTemple, { draft: { ...draft, rooms } }))
  return { family, templeId, powerId: givePower(family) }
}

async function receive(family: TestFamily, text: string, unticked: string[] = []) {
  const options = { today: family.today, zone: 'UTC', weekStart: 1, language: 'en' } as const
  const read = await readFile(new TextEncoder().encode(text), options)
  if (!read.ok) throw new Error(JSON.stringify(read.refusal))
  const ticks = new Map(unticked.map((id) => [id, false]))
  return family.must(applyImport, { ...anOrder(family.state, read), ticks })
}

const treasureRoom = ({ state }: TestFamily) =>
  found([...state.temple.values()][0]?.rooms.find(({ y }) => y === 1))

describe('a pack', () => {
  it('takes along what a temple refers to, and no hero, id, photo or recording', () => {
    const { family, templeId, powerId } = aSharingFamily()
    const text = writePack(family.state, new Set([templeId, powerId]))
    expect(JSON.parse(text)).toEqual(JSON.parse(FIXTURE))
    expect(text).not.toMatch(/\b(ada|ben|cy)\b|tablet|heroId|recording/i)
  })

  it('marks what names a hero in its own words', () => {
    const quests = [aQuest({ title: 'Feed ADA’s cat' }), aQuest({ title: 'Bend and stretch' })]
    const naming = packables(aFamily({ quests }).state).filter(({ namesHero }) => namesHero)
    expect(naming.map(({ title }) => title)).toEqual(['Feed ADA’s cat'])
  })

  it('of version 1 arrives with its references, its temple a draft, and only once', async () => {
    const family = aFamily({ at: '2027-03-01' })
    await receive(family, FIXTURE)
    const [beastId] = family.state.beast.keys()
    expect(family.quest()).toMatchObject({
      beastId,
      heroIds: ['ada', 'ben', 'cy'],
      schedule: { start: '2027-03-01' },
    })
    expect(treasureRoom(family)).toMatchObject({
      beastId,
      questId: family.quest().questId,
      loot: { treatId: allTreats(family.state)[0]?.treatId },
    })
    expect([...family.state.temple.values()]).toMatchObject([{ name: 'Sock Cellar', heroIds: [] }])
    expect(allPowers(family.state)).toMatchObject([{ heroIds: ['ada', 'ben', 'cy'] }])
    expect(await receive(family.goTo('2027-03-02'), FIXTURE)).toEqual([])
  })

  it.each([
    ['in a code fence', `\`\`\`json\n${FIXTURE}\`\`\`\n`],
    ['in a message', `Hi! Here are ours:\n\n${FIXTURE}\nSee you on Sunday`],
    ['with control characters in a title', FIXTURE.replace('Dishes', '\\u001b[32mDishes\\u001b[0m\\u0000')],
  ])('is read %s', async (_, text) => {
    const family = aFamily()
    await receive(family, text)
    expect([family.glance(), family.state.temple.size]).toEqual([['Dishes: open'], 1])
  })

  it('drops references to what was unticked', async () => {
    const family = aFamily()
    await receive(family, FIXTURE, ['beast-0', 'treat-0'])
    expect(treasureRoom(family)).not.toHaveProperty('loot')
    expect([treasureRoom(family).beastId, family.quest().beastId]).toEqual([undefined, 'clutter-gobbler'])
  })
})
