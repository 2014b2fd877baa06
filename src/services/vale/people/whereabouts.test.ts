import { describe, expect, it } from 'vitest'
import { AREAS } from '@tests/support/vale/areas'
import { aMoment, CLOCK } from '@tests/support/vale/games'
import type { Area } from '@/content/vale/area'
import { CHILDREN, FOLK, type PersonId, TRAVELLERS } from '@/content/vale/people'
import { FOLK_DOORS, ROADS } from '@/content/vale/timetables'
import type { AreaId } from '@/model/vale/terms'
import { chanceOf } from '../../hash'
import { type Moment, momentAt, movedTo, type ValeClock } from '../clock'
import type { Point } from '../game'
import { distance, gridOf, isOpenAt, middleOf } from '../map/grid'
import type { Figure } from '../scene'
import { pointOf } from './routes'
import { travellerIn } from './travellers'
import { atWork, peopleIn } from './whereabouts'

const find = (area: AreaId, person: PersonId, time: string): Figure | undefined =>
  peopleIn(AREAS[area], aMoment(time)).find(({ id }) => id === person)

const stepsFrom = (area: AreaId, place: string, figure?: Point): number =>
  figure ? distance(figure, pointOf(AREAS[area], place)) : NaN

describe('the Bazaar', () => {
  it.each(['17:00:05', '17:00:10', '17:00:15'])('shows the carpenter on his way home at %s', (time) => {
    const carpenter = find('village', 'carpenter', time)
    expect(carpenter?.isMoving).toBe(true)
    expect(stepsFrom('village', 'carpenter', carpenter)).toBeGreaterThan(1)
    expect(stepsFrom('village', 'home', carpenter)).toBeGreaterThan(1)
  })

  it('brings the food seller the other way, from the cottage', () => {
    expect(find('home', 'foodSeller', '16:59:30')).toBeUndefined()
    expect(find('home', 'foodSeller', '16:59:50')?.isMoving).toBe(true)
    expect(find('village', 'foodSeller', '17:00:10')?.isMoving).toBe(true)
    expect(stepsFrom('village', 'foodSeller', find('village', 'foodSeller', '17:01'))).toBeLessThan(0.5)
  })

  it('has the carpenter on his porch all night', () => {
    for (const time of ['17:01', '00:00', '06:59'])
      expect(stepsFrom('home', 'porch', find('home', 'carpenter', time))).toBeLessThan(0.5)
  })

  it.each([
    ['16:59:59', ['carpenter', 'smith', 'guide']],
    ['17:00:05', ['guide']],
    ['17:01', ['foodSeller', 'guide']],
    ['06:59:59', ['foodSeller', 'guide']],
    ['07:00:05', ['guide']],
    ['07:01', ['carpenter', 'smith', 'guide']],
  ])('at %s has only %j at work', (time, people) => {
    expect(atWork(AREAS.village, aMoment(time))).toEqual(people)
  })
})

it('has folk at the Night Market only at night', () => {
  expect(peopleIn(AREAS.market, aMoment('12:00'))).toEqual([])
  expect(peopleIn(AREAS.market, aMoment('19:00'))).toHaveLength(8)
})

describe('for any seed and time', () => {
  /** The last two are the nights on which London's clocks change. */
  const CASES: [Partial<ValeClock>, string][] = [
    [{}, '2026-03-02T12:00Z'],
    [{ seed: 'b', dusk: '15:30', dawn: '05:45', zone: 'Asia/Kolkata' }, '2031-07-19T20:00Z'],
    [{ seed: 'c', zone: 'Europe/London', dawn: '01:30' }, '2026-03-28T22:00Z'],
    [{ seed: 'd', zone: 'Europe/London', dusk: '20:00', dayStartHour: 4 }, '2026-10-24T22:00Z'],
  ]
  const REACH = 150

  /** Each second from a few minutes before a dusk or dawn to a few minutes after it. */
  function aroundTurn(clock: ValeClock, near: number): Moment[] {
    const before = momentAt(clock, near)
    const after = momentAt(clock, before.until)
    return Array.from({ length: 2 * REACH }, (_, second) => {
      const at = before.until + (second - REACH) * 1000 + 250
      return movedTo(at < before.until ? before : after, at)
    })
  }

  const waysOut = (area: Area): Point[] =>
    [...area.portals, ...area.doors]
      .map(({ at }) => at)
      .concat(Object.entries(area.marks).flatMap(([name, at]) => (FOLK_DOORS.includes(name) ? [at] : [])))
      .map(middleOf)

  function faultsBetween(area: Area, before: Figure[], now: Figure[]): string[] {
    const faults = now.filter((one) => !isOpenAt(gridOf(area), one)).map(({ id }) => `${id} is in a wall`)
    for (const [these, those] of [
      [before, now],
      [now, before],
    ] as const)
      for (const one of these) {
        const other = those.find(({ id }) => id === one.id)
        if (other && distance(one, other) > 3) faults.push(`${one.id} jumps`)
        // The market's own portal is locked when its folk come and go, so nobody sees it.
        if (!other && area.id !== 'market' && !waysOut(area).some((way) => distance(way, one) < 0.7))
          faults.push(`${one.id} pops in or out`)
      }
    return faults.map((fault) => `${fault} in ${area.id}`)
  }

  it.each(CASES)('nobody jumps, stands in a wall or is in two places: %j', (rest, near) => {
    const areas = Object.values(AREAS)
    const frames = aroundTurn({ ...CLOCK, ...rest }, Date.parse(near)).map((moment) =>
      areas.map((area) => peopleIn(area, moment)),
    )
    const faults = frames.flatMap((frame, second) => {
      const ids = frame.flat().map(({ id }) => id)
      return areas
        .flatMap((area, index) => faultsBetween(area, (frames[second - 1] ?? frame)[index]!, frame[index]!))
        .concat(new Set(ids).size < ids.length ? ['somebody is in two areas'] : [])
    })
    expect([...new Set(faults)]).toEqual([])
    expect(new Set(frames.flat(2).map(({ id }) => id))).toEqual(
      new Set([...FOLK, ...CHILDREN, ...TRAVELLERS]),
    )

    for (const road of ROADS) {
      const seen = frames.map((frame) => frame[areas.indexOf(AREAS[road])]!)
      const busy = seen.filter((people) => people.some(({ id }) => TRAVELLERS.some((one) => one === id)))
      expect(busy.length / seen.length).toBeGreaterThan(0.75)
    }
  })

  it('nobody jumps, and two devices agree, at moments picked by chance over twenty years', () => {
    const areas = Object.values(AREAS)
    const copies = structuredClone(areas)
    for (let trial = 0; trial < Number(process.env.RUNS ?? 60); trial++) {
      const clock = { ...CLOCK, seed: `family ${trial}` }
      const day = Date.UTC(2026, 0, 1 + Math.floor(chanceOf('day', trial) * 7300))
      // Every fourth trial crosses midnight, when the date turns in the middle of a night.
      const at = day + (trial % 4 ? Math.floor(chanceOf('time', trial) * 86_400_000) : -500)
      const [before, now] = [momentAt(clock, at), momentAt(clock, at + 1000)]
      areas.forEach((area, index) => {
        const people = [peopleIn(area, before), peopleIn(area, now)] as const
        expect(faultsBetween(area, ...people), `trial ${trial}`).toEqual([])
        expect(peopleIn(copies[index]!, now)).toEqual(people[1])
      })
    }
  })

  it.each(TRAVELLERS)(
    '%s crosses the Village, the Badlands and the Pass, and goes in at a door',
    (person) => {
      const start = aMoment('12:00')
      const areas = Array.from({ length: 600 }, (_, second) => {
        const moment = movedTo(start, start.at + second * 1000)
        return ROADS.find((road) => travellerIn(AREAS[road], person, moment)) ?? 'indoors'
      })
      const stays = areas.filter((area, second) => area !== areas[second - 1])
      expect(new Set(stays)).toEqual(new Set(['village', 'badlands', 'pass', 'indoors']))
      expect(stays.join()).toMatch(/(\w+),indoors,\1/)
    },
  )

  it('two devices agree, whatever either has looked at before', () => {
    for (const area of [AREAS.village, AREAS.home, AREAS.pass])
      expect(peopleIn(structuredClone(area), aMoment('17:00:30'))).toEqual(
        peopleIn(area, aMoment('17:00:30')),
      )
  })

  it('another family has its travellers elsewhere', () => {
    const elsewhere = aMoment('12:00', '2026-03-02', { seed: 'other' })
    expect(peopleIn(AREAS.badlands, elsewhere)).not.toEqual(peopleIn(AREAS.badlands, aMoment()))
  })
})
