import { describe, expect, test } from 'vitest'
import { computed, effectScope, ref } from 'vue'
import { aGame } from '@tests/support/depths/builders'
import type { Thing } from '@/content/depths/floorSchema'
import type { Chamber, Exit } from '@/model/depths/floor'
import type { Played } from '@/services/depths/play'
import type { Beat, Game } from '@/services/depths/turn'
import { line } from '@/services/lines'
import { lookOf } from '../art/looks'
import type { DelveSession, PlayedListener } from '../session'
import { trailFrom } from './map/geometry'
import { resultOf } from './results'
import { nextStep, thingsLeft } from './rooms'
import { useScreens } from './screens'

const anExit = (wall: Exit['wall'], x: number, to: number | null, shut = false): Exit => ({
  wall,
  x,
  y: 0,
  kind: 'wooden',
  shut,
  tried: false,
  to,
})
const aRoom = (x: number, exits: Exit[]): Chamber => ({
  x,
  y: 0,
  width: 2,
  height: 2,
  entry: null,
  exits,
  done: {},
  ground: {},
})

/** Three rooms in a row, of which the last has these exits too. */
function aRow(at: number, onward: Exit[], { light = 5, stairs = null as number | null } = {}): Game {
  const game = aGame({ light })
  const rooms = [
    aRoom(0, [anExit('east', 1, 1)]),
    aRoom(2, [anExit('west', 2, 0), anExit('east', 3, 2)]),
    aRoom(4, [anExit('west', 4, 1), ...onward]),
  ]
  Object.assign(game.run.floor, { rooms, at, stairs })
  game.run.deeds.rooms = 2
  return game
}

const OPEN = anExit('east', 5, null)
const SHUT = anExit('south', 5, null, true)

test.each([
  ['an open exit before a shut one', aRow(2, [SHUT, OPEN]), { type: 'exit', exit: 2 }],
  ['a shut exit if there is no other', aRow(2, [SHUT]), { type: 'exit', exit: 1 }],
  ['a walk to a room with a dark exit', aRow(0, [OPEN]), { type: 'walk', room: 2, goal: 'dark' }],
  [
    'a walk to the stairs once all is explored',
    aRow(0, [], { stairs: 1 }),
    { type: 'walk', room: 1, goal: 'stairs' },
  ],
  [
    'a walk to the stairs with no light',
    aRow(2, [OPEN], { stairs: 1, light: 0 }),
    { type: 'walk', room: 1, goal: 'stairs' },
  ],
  ['the stairs in their room', aRow(2, [OPEN], { stairs: 2 }), { type: 'descend' }],
  ['leaving, with no light and no stairs', aRow(2, [OPEN], { light: 0 }), { type: 'leave' }],
])('the yellow button is %s', (_, game, step) => expect(nextStep(game)).toEqual(step))

test('the token walks through each doorway on its way', () => {
  expect(trailFrom(aRow(2, []).run.floor, 0).map(({ x, y }) => `${x},${y}`)).toEqual([
    '20,20',
    '40,10',
    '60,20',
    '80,10',
    '100,20',
  ])
})

test('a choice that is made takes its other half away, even if it failed', () => {
  const aThing = (id: string, either?: true): Thing => ({ id, picture: 'jar', good: [], either })
  const things = [aThing('red', true), aThing('blue', true), aThing('box')]
  expect(thingsLeft(things, { done: { box: true } }).map(({ id }) => id)).toEqual(['red', 'blue'])
  expect(thingsLeft(things, { done: { red: false } }).map(({ id }) => id)).toEqual(['box'])
})

test('a result keeps the story and the gains, and leaves the table rolls to the log', () => {
  const size = line('depthsExploreLog.room.size')
  const stairs = line('depthsExploreLog.room.stairs')
  expect(resultOf({ lines: [size], beats: [{ type: 'entered', room: 1 }] })).toBeNull()
  expect(resultOf({ lines: [size, stairs], beats: [{ type: 'silver', amount: -3 }] })).toEqual({
    checks: [],
    lines: [stairs],
    gains: [{ do: 'lose-silver', amount: 3 }],
  })
})

test('each floor has a scene and a map pattern of its own shape', () => {
  const looks = Array.from({ length: 10 }, (_, index) => lookOf(index + 1))
  const shapes = (parts: unknown): string => JSON.stringify(parts, ['d', 'parts'])
  expect(new Set(looks.flatMap(({ scene, tile }) => [shapes(scene), shapes(tile)])).size).toBe(20)
})

describe('screens', () => {
  const FIGHT = {
    foes: [{ creature: 'dust-bunny', stamina: 3, dazed: 0 }],
    round: 1,
    dice: null,
    mayThrow: true,
    hasBombed: false,
    hasMomentum: false,
    last: null,
  }

  function aSitting() {
    const game = ref(aRow(0, [OPEN]))
    const isBusy = ref(false)
    let listener: PlayedListener = () => {}
    const session: Pick<DelveSession, 'game' | 'isBusy' | 'onPlayed'> = {
      game: computed(() => game.value),
      isBusy,
      onPlayed: (given) => (listener = given),
    }
    const screens = effectScope().run(() => useScreens(session))!
    const sync = (changes: Partial<Game['run']>) =>
      (game.value = { ...game.value, run: { ...game.value.run, ...changes } })
    function move(changes: Partial<Game['run']>, ...beats: Beat[]) {
      const before = game.value
      isBusy.value = true
      const played: Played = { game: sync(changes), lines: [], beats }
      isBusy.value = false
      listener(played, before)
    }
    screens.play()
    return { ...screens, move, sync, shown: () => [screens.screen.value, screens.moment.value?.type] }
  }

  test('foes are met before the fight, and a new rank waits until its end is acted out', () => {
    const { move, dismiss, endFight, shown } = aSitting()
    move({ combat: FIGHT })
    expect(shown()).toEqual(['floor', 'fight'])
    dismiss()
    move({ combat: null }, { type: 'ranked', rank: 2 })
    expect(shown()).toEqual(['fight', undefined])
    endFight()
    expect(shown()).toEqual(['floor', 'rank'])
  })

  test('a fight from another device shows at once', () => {
    const { sync, shown } = aSitting()
    sync({ combat: FIGHT })
    expect(shown()).toEqual(['fight', undefined])
  })

  test.each([
    ['town', 'town'],
    ['lost', 'lobby'],
  ] as const)('a faint in a room is told when the run is then %s', (place, screen) => {
    const { move, shown } = aSitting()
    move({ place }, { type: 'fainted', silver: 0 })
    expect(shown()).toEqual([screen, 'faint'])
  })
})
