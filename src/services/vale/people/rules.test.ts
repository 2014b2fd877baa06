import { describe, expect, it } from 'vitest'
import { AREAS } from '@tests/support/vale/areas'
import { after, aGame, aMoment } from '@tests/support/vale/games'
import { ELEMENT_IDS, type ElementId, ELEMENTS, type Stock } from '@/content/vale/elements'
import { MIXES } from '@/content/vale/mixes'
import { CHILDREN, FOLK, type PersonId, TRAVELLERS } from '@/content/vale/people'
import { SPELLS } from '@/content/vale/spells'
import { SCRIPTS, type Talker } from '@/content/vale/talks/scripts'
import { PET_OFFERS, TRADES } from '@/content/vale/trades'
import badlands from '@/locales/en/vale/badlandsPeople.json'
import farHop from '@/locales/en/vale/farHopPeople.json'
import home from '@/locales/en/vale/homePeople.json'
import market from '@/locales/en/vale/marketPeople.json'
import pass from '@/locales/en/vale/passPeople.json'
import ruin from '@/locales/en/vale/ruinPeople.json'
import village from '@/locales/en/vale/villagePeople.json'
import goods from '@/locales/en/valeGoods.json'
import people from '@/locales/en/valePeople.json'
import type { Line } from '@/model/line'
import { type AreaId, SPELL_IDS, type SpellId } from '@/model/vale/terms'
import { addDays } from '../../calendar/days'
import { lineText } from '../../lines'
import type { Game, Pet, Vale } from '../game'
import { entriesOf } from '../goods/bag'
import type { Move } from '../moves'
import { whyNot } from '../play'
import { hasNews } from './news'
import { hoursOf, usualArea } from './presence'
import { sourcesOf, wayToLearn } from './sources'
import { talkOf } from './talk'
import { tradesOf } from './wares'

const WORDS = {
  ...badlands,
  ...farHop,
  ...home,
  ...market,
  ...pass,
  ...ruin,
  ...village,
  ...goods,
  ...people,
}

function wordsAt(key: string): string {
  const words = key
    .split('.')
    .reduce<unknown>((part, name) => (part as Record<string, unknown>)?.[name], WORDS)
  if (typeof words !== 'string') throw new Error(`No words for ${key}`)
  return words
}
const text = (line: Line): string =>
  lineText(line, (key, args) => wordsAt(key).replace(/\{(\w+)\}/g, (_, name: string) => String(args[name])))

const at = (area: AreaId, time: string, vale: Partial<Vale> = {}): Game =>
  aGame(AREAS[area], vale, { moment: aMoment(time) })
const meeting = (person: PersonId, vale: Partial<Vale> = {}): Game =>
  at(usualArea(person), hoursOf(person) === 'night' ? '19:00' : '12:00', vale)
const answer = (person: PersonId, choice: string): Move => ({ type: 'answer', person, choice })
const buy = (trade: string): Move => ({ type: 'trade', trade })
const refusal = (game: Game, move: Move): string | undefined => whyNot(game, move)?.key.split('.').at(-1)
const choices = (game: Game, person: PersonId): string[] => talkOf(game, person).choices.map(({ id }) => id)

describe('talk', () => {
  it.each<Talker>([...FOLK, ...CHILDREN])('%s has words for every topic, and remembers a hero', (person) => {
    const { hello, topics } = SCRIPTS[person]
    const file = (area = usualArea(person)): string =>
      `vale${area[0]!.toUpperCase()}${area.slice(1)}People.${person}`
    for (const part of ['first', 'say', ...Object.keys(hello)]) wordsAt(`${file()}.hello.${part}`)
    for (const { id, at, variants = {} } of topics)
      for (const part of ['ask', 'say', ...Object.keys(variants)]) wordsAt(`${file(at)}.${id}.${part}`)

    const game = meeting(person)
    expect(hasNews(game.vale, person)).toBe(true)
    expect(choices(game, person).length).toBeGreaterThanOrEqual(2)
    for (const choice of choices(game, person))
      expect(after(game, answer(person, choice)).lines.map(text).join()).not.toContain('undefined')
    const met = after(game, answer(person, 'hello'))
    expect(text(talkOf(met, person).hello)).not.toBe(text(talkOf(game, person).hello))
  })

  it.each<[PersonId, SpellId[]]>([
    ['guide', ['makeLife']],
    ['pondWitch', ['makeFrog']],
    ['ranger', ['tame']],
    ['smith', ['sack']],
    ['carpenter', ['table', 'chair', 'chest']],
    ['scholar', ['shrink']],
    ['pip', ['snailImmunity']],
    ['moss', ['snailImmunity']],
    ['wren', ['snailImmunity']],
  ])('%s teaches %j, once', (person, spells) => {
    const taught = after(meeting(person), answer(person, 'lesson'))
    expect(taught.vale.spells).toEqual(spells)
    expect(refusal(taught, answer(person, 'lesson'))).toBe('noChoice')
  })

  it('changes with the hour, and with what the hero has done', () => {
    const marks = { 'talked/scholar': 1 }
    const hint = (vale: Partial<Vale>): string =>
      text(after(meeting('scholar', vale), answer('scholar', 'secret')).lines[0]!)
    expect(text(talkOf(at('ruin', '19:00', { marks }), 'scholar').hello)).toContain('good evening')
    expect(hint({})).toContain('Only someone very small')
    expect(hint({ spells: ['shrink'] })).toContain('cast Shrink')
    expect(hint({ spells: ['shrink'], marks: { 'found/fairyCourt': 1 } })).toContain('You found it')
  })

  it('is refused with someone who is away, walking or only passing through', () => {
    expect(refusal(at('village', '19:00'), answer('smith', 'lesson'))).toBe('notHere')
    expect(refusal(at('village', '12:00'), answer('ranger', 'lesson'))).toBe('notHere')
    expect(refusal(at('home', '12:00'), answer('pip', 'lesson'))).toBe('notHere')
    expect(refusal(at('village', '17:00:05'), answer('carpenter', 'lesson'))).toBe('fromWork')
    expect(refusal(at('village', '17:00:05'), buy('apple'))).toBe('toWork')
    expect(refusal(at('village', '12:00'), answer('constructor' as PersonId, 'hello'))).toBe('noTalk')
    for (const person of TRAVELLERS) expect(choices(at('village', '12:00'), person)).toEqual([])
  })
})

describe('errands', () => {
  it('the carpenter gives one chest for three Timber, on his porch too', () => {
    const asked = after(at('home', '19:00', { bag: { timber: 7 } }), answer('carpenter', 'errand'))
    const done = after(asked, answer('carpenter', 'deliver'))
    expect(done.vale).toMatchObject({ bag: { timber: 4 }, pieces: [{ piece: 'chest', spot: null }] })
    expect(refusal(done, answer('carpenter', 'deliver'))).toBe('noChoice')
  })

  it('the smith teaches Bomb for two Ore, and has news only once the hero has them', () => {
    const asked = after(
      meeting('smith', { bag: { ore: 1 } }),
      answer('smith', 'lesson'),
      answer('smith', 'errand'),
    )
    expect(refusal(asked, answer('smith', 'deliver'))).toBe('short')
    expect(hasNews(asked.vale, 'smith')).toBe(false)
    asked.vale.bag.ore = 2
    expect(hasNews(asked.vale, 'smith')).toBe(true)
    const { bag, spells } = after(asked, answer('smith', 'deliver')).vale
    expect([bag, spells]).toEqual([{}, ['sack', 'bomb']])
  })
})

describe('the goggle maker', () => {
  const say = (choice: string): Move => answer('goggleMaker', choice)
  const EAT: Move = { type: 'eat', element: 'carrot' }
  const start = meeting('goggleMaker', { bag: { carrot: 6 } })

  it('gives nothing for three Carrots handed over, and the goggles for three eaten', () => {
    const handed = after(start, say('no'), say('handOver'))
    expect(handed.vale.bag).toEqual({ carrot: 6 })
    expect(refusal(handed, say('eaten'))).toBe('noChoice')
    expect(refusal(after(handed, EAT, EAT), say('eaten'))).toBe('noChoice')
    const done = after(handed, EAT, EAT, EAT, say('eaten'))
    expect(done.vale).toMatchObject({ marks: { goggles: 1 }, spells: ['goggles'], bag: { carrot: 3 } })
    expect(refusal(done, say('eaten'))).toBe('noChoice')
  })

  it('counts only the Carrots eaten after she asked', () => {
    const asked = after(start, EAT, EAT, EAT, say('no'), EAT)
    expect(talkOf(asked, 'goggleMaker').hello.args).toEqual({ n: 2 })
    expect(choices(asked, 'goggleMaker')).not.toContain('eaten')
  })

  it('asks again after a yes', () => {
    expect(choices(after(start, say('yes')), 'goggleMaker')).toEqual(['no', 'yes'])
  })
})

describe('the guide', () => {
  it('knows where to find every element, and who teaches every spell', () => {
    for (const element of ELEMENT_IDS)
      expect(sourcesOf(element).map(text).join()).toMatch(/^(?!.*undefined).+/)
    for (const spell of SPELL_IDS) expect(text(wayToLearn(spell).line)).not.toContain('undefined')
    expect(sourcesOf('carrot').map(text)).toEqual([
      'Look for Carrots at your Home.',
      'Parsnip the Food Seller sells Carrots in the Village, at night.',
    ])
    expect(text(wayToLearn('bomb').line)).toBe('Clinker the Smith teaches Bomb. Look in the Village, by day.')
  })
})

describe('trades', () => {
  it.each<[PersonId, string[]]>([
    ['foodSeller', ['apple', 'carrot', 'dragonFruit']],
    ['smith', ['iron', 'glass', 'leather']],
    ['fruiterer', ['orange', 'lemon', 'melon', 'coconut']],
    ['beekeeper', ['honey']],
    ['spicer', ['chilli', 'peanuts']],
    ['baker', ['bread']],
    ['cook', ['soup']],
    ['teaBrewer', ['tea']],
  ])('%s sells %j', (person, wares) => {
    const bags = tradesOf(person, aMoment()).map(
      ({ id, needs }) => after(meeting(person, { bag: needs }), buy(id)).vale.bag,
    )
    expect(bags).toEqual(wares.map((ware) => ({ [ware]: 1 })))
  })

  it('the carpenter sells furniture at his table, and not on his porch', () => {
    const bag = { timber: 9, daisy: 9 }
    expect(after(at('village', '12:00', { bag }), buy('piece/fence')).vale.pieces).toMatchObject([
      { piece: 'fence' },
    ])
    expect(refusal(at('home', '19:00', { bag }), buy('piece/fence'))).toBe('resting')
    expect(refusal(at('village', '12:00', { bag }), buy('piece/fairyThrone'))).toBe('notForSale')
  })

  it('are refused without the price, or without room', () => {
    expect(refusal(meeting('smith', { bag: { ore: 1 } }), buy('iron'))).toBe('short')
    expect(refusal(meeting('smith', { bag: { ore: 2, iron: 12 } }), buy('iron'))).toBe('full')
  })

  it('never take for an element what can be bought or mixed, so no loop gains', () => {
    const sales = TRADES.flatMap(({ gives, needs }) => ('element' in gives ? [{ ...gives, needs }] : []))
    const made = [...sales.map(({ element }) => element), ...Object.keys(MIXES)]
    expect(sales.flatMap(({ needs }) => Object.keys(needs)).filter((id) => made.includes(id))).toEqual([])
  })

  it.each(['seed', 'b', 'c'])(
    'the curator has three wares a night, and all of hers within a week (%s)',
    (seed) => {
      const nights = [0, 1, 2, 3, 4, 5, 6].map((night) =>
        tradesOf('curator', aMoment('19:00', addDays('2026-03-02', night), { seed }))
          .map(({ id }) => id)
          .sort(),
      )
      nights.forEach((wares, night) => {
        expect(new Set(wares).size).toBe(3)
        expect(wares).not.toEqual(nights[night - 1])
      })
      expect(new Set(nights.flat()).size).toBe(TRADES.filter(({ person }) => person === 'curator').length)
    },
  )

  it('the curator sells each once a night, past midnight too, and only tonight’s', () => {
    const game = meeting('curator', { bag: { cloudWool: 9, feather: 9, moonshadow: 9, tinyBerry: 9 } })
    const ware = tradesOf('curator', game.moment)[0]!.id
    const bought = after(game, buy(ware))
    expect(refusal({ ...bought, moment: aMoment('01:00', '2026-03-03') }, buy(ware))).toBe('soldOut')
    expect(refusal({ ...bought, moment: aMoment('19:00', '2026-03-03') }, buy(ware))).toBe('notForSale')
    expect(refusal({ ...bought, moment: aMoment('19:00', '2026-03-05') }, buy(ware))).toBeUndefined()
  })
})

describe('the pet stall', () => {
  const aPet = (id: string, rest: Partial<Pet> = {}): Pet => ({
    ...{ id, species: 'familiar', name: id, since: 0, place: 'following', sack: null, price: null },
    ...rest,
  })
  const leave = (pet: string, offer: 'elements' | 'rare' = 'rare'): Move => ({ type: 'leavePet', pet, offer })
  const BACK: Move = { type: 'buyBack', pet: 'a' }

  it.each(['elements', 'rare'] as const)(
    'pays %s, returns the sack’s contents, and swaps back for the same',
    (offer) => {
      const game = meeting('petKeeper', { bag: { mud: 12 }, pets: [aPet('a', { sack: { mud: 5 } })] })
      const left = after(game, leave('a', offer))
      const [pet] = left.vale.pets
      expect(PET_OFFERS[offer]).toContainEqual(pet?.price)
      expect(left.vale.bag).toEqual({ mud: 17, ...pet?.price })
      const { bag, pets } = after({ ...left, moment: aMoment('19:00', '2026-03-03') }, BACK).vale
      expect([bag, pets]).toEqual([{ mud: 17 }, [aPet('a', { sack: {} })]])
    },
  )

  it('pays for one pet a night, and only for one that is here', () => {
    const game = meeting('petKeeper', { pets: [aPet('a'), aPet('b'), aPet('c', { place: 'home' })] })
    expect(refusal(game, leave('c'))).toBe('notWithYou')
    const left = after(game, leave('a'))
    expect(refusal(left, leave('b'))).toBe('oneANight')
    expect(refusal(after(left, BACK), leave('a'))).toBe('oneANight')
    expect(refusal({ ...left, moment: aMoment('19:00', '2026-03-03') }, leave('b'))).toBeUndefined()
  })

  it('gives a pet back only for its price, and sends it Home if three already follow', () => {
    const pets = [aPet('a', { place: 'stall', price: { cocoon: 1 } }), aPet('b'), aPet('c'), aPet('d')]
    expect(refusal(meeting('petKeeper', { pets }), BACK)).toBe('short')
    expect(after(meeting('petKeeper', { pets, bag: { cocoon: 1 } }), BACK).vale.pets[0]?.place).toBe('home')
  })

  it('never pays more than a pet costs, counted in things picked', () => {
    const worthOf = (stock: Stock): number =>
      entriesOf(stock).reduce((sum, [id, count]) => sum + count * costOf(id), 0)
    const costOf = (id: ElementId): number =>
      ELEMENTS[id].grows ? 1 : worthOf(TRADES.find((trade) => trade.id === id)?.needs ?? MIXES[id]!.needs)
    const cheapest = Math.min(
      ...[SPELLS.makeLife, SPELLS.makeFrog, SPELLS.tame].map(({ needs }) => worthOf(needs)),
    )
    for (const offer of Object.values(PET_OFFERS).flat()) expect(worthOf(offer)).toBeLessThanOrEqual(cheapest)
  })
})
