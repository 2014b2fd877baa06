import { describe, expect, it } from 'vitest'
import { AREAS } from '@tests/support/vale/areas'
import { Playground, type Playmate } from '@tests/support/vale/playground'
import { CHILDREN } from '@/content/vale/people'
import { pointOf } from '../company/movers'
import { distance, gridOf, isOpenAt } from '../map/grid'
import { childIn } from '../people/children'
import { arriveIn } from '../stroll/stroll'
import { nearby } from '../stroll/targets'
import { bestMove, tagTargetAt, watchedIn, wayToGame } from './aims'
import { type Child, think } from './minds'
import { newRound, type Player, stepRound } from './round'

const SEEDS = ['a', 'b', 'c']

/** Fox on the green, as the count ends. */
function aGame(seed?: string) {
  const ground = new Playground(['fox'], seed)
  const fox = ground.heroes[0]!.standAt(8, 24).play()
  ground.run(3000)
  return { ground, fox }
}

/** Fox has just tagged a child. */
function aChase(seed?: string) {
  const { ground, fox } = aGame(seed)
  ground.run(30_000, () => fox.it !== 'fox' || void (fox.stroll.walk || fox.dash()))
  expect(CHILDREN).toContain(fox.it)
  return { ground, fox }
}

const chaserOf = (hero: Playmate) => hero.together.part.children.find(({ quarry }) => quarry?.id === 'fox')

/** A child is It, and is on their way to Fox from some way off. */
function aPursuit(seed: string) {
  const { ground, fox } = aChase(seed)
  const isPursued = () => !!chaserOf(fox) && distance(chaserOf(fox)!, fox.stroll.at) > 2
  ground.run(60_000, () => isPursued() || void (fox.stroll.walk || fox.dash()))
  expect(isPursued()).toBe(true)
  return { ground, fox }
}

describe('a game of tag', () => {
  it('counts to three, lasts 80 seconds, and ends with everyone’s tags', () => {
    const ground = new Playground(['fox'])
    const fox = ground.heroes[0]!.standAt(30, 6).play()
    expect(fox.board.game).toEqual({ it: 'fox', countdown: 3, secondsLeft: 80 })
    ground.run(2950)
    expect(fox.board.game).toEqual({ it: 'fox', countdown: 1, secondsLeft: 80 })
    expect(fox.scene.hero.sign).toBe('it')
    ground.run(80_000)
    expect(fox.board.game).toEqual({ it: 'fox', countdown: 0, secondsLeft: 1 })
    ground.run(50)
    const scores = ['fox', 'pip', 'moss', 'wren'].map((id) => ({ id, tags: 0 }))
    expect(fox.board).toEqual({ game: null, invitedBy: null, scores })
    ground.run(50)
    expect(fox.scene.hero.sign).toBeUndefined()
    expect(fox.play().board).toMatchObject({ game: { countdown: 3 }, scores: null })
  })

  it('shows the tags when it is stopped, unless it had not begun', () => {
    expect(aChase().fox.leave().board).toMatchObject({
      game: null,
      scores: [{ id: 'fox', tags: 1 }, { tags: 0 }, { tags: 0 }, { tags: 0 }],
    })
    expect(new Playground(['fox']).heroes[0]!.play().leave().board.scores).toBeNull()
  })

  it('ends on leaving the Village, and begins nowhere else', () => {
    const { ground, fox } = aGame()
    fox.world = { ...fox.world, area: AREAS.home }
    fox.stroll = arriveIn(AREAS.home, 'village')
    ground.run(50)
    expect(fox.play().board).toEqual({ game: null, invitedBy: null, scores: null })
    expect(fox.world.others).toEqual([])
  })
})

describe('a tag', () => {
  const { world } = new Playground(['fox']).heroes[0]!
  const at = (x: number) => ({ x, y: 0 })
  const fox = (id: string, passes = 0): Player => ({ id: 'fox', at: at(0), touch: { id, passes } })
  const pip = { id: 'pip', at: at(0.5) }
  const moss = { id: 'moss', at: at(1.2) }
  const start = newRound(world, [])
  const tagged = stepRound(start, [fox('pip'), pip], 3000)

  it('passes It on and is counted, but not during the count', () => {
    expect(stepRound(start, [fox('pip'), pip], 2999).it).toBe('fox')
    expect(tagged.it).toBe('pip')
    expect(tagged.scores.map(({ tags }) => tags)).toEqual([1, 0, 0, 0])
  })

  it('gives everyone 1.2 seconds to get away', () => {
    expect(stepRound(tagged, [fox('pip'), pip, moss], 1199).it).toBe('pip')
    expect(stepRound(tagged, [fox('pip'), pip, moss], 1200).it).toBe('moss')
  })

  it('can’t be given back for 2.5 seconds', () => {
    expect(stepRound(tagged, [fox('pip'), pip], 2499).it).toBe('pip')
    expect(stepRound(tagged, [fox('pip'), pip], 2500).it).toBe('fox')
  })

  it.each([
    ['is from an earlier turn', [fox('pip', 1), pip]],
    ['is on someone far away', [fox('pip'), { ...pip, at: at(5) }]],
    ['is on someone invisible', [fox('owl'), { id: 'owl', at: null }]],
    ['is on someone who isn’t playing', [fox('owl'), pip]],
    ['is on themself', [fox('fox'), pip]],
  ])('is not made by a touch that %s', (_, players) => {
    expect(stepRound(start, players, 3000).it).toBe('fox')
  })
})

describe.each(SEEDS)('the children, with seed %s', (seed) => {
  it('run from a hero who is It', () => {
    const { ground, fox } = aGame(seed)
    fox.stroll = { ...fox.stroll, at: pointOf(fox.figure('pip')) }
    expect(ground.run(4000, () => distance(fox.figure('pip'), fox.stroll.at) > 3)).toBeLessThan(4000)
  })

  it('are caught with one tap', () => {
    const { ground, fox } = aGame(seed)
    fox.tap('moss')
    expect(ground.run(15_000, () => fox.it !== 'fox')).toBeLessThan(15_000)
    expect(fox.stroll.walk).toBeNull()
    expect(fox.figure(fox.it!).sign).toBe('it')
  })

  it('chase a hero who stands still, and tag them', () => {
    const { ground, fox } = aChase(seed)
    expect(ground.run(30_000, () => fox.it === 'fox')).toBeLessThan(30_000)
  })

  it('come looking for a hero who has been It for a while', () => {
    const { ground, fox } = aGame(seed)
    fox.standAt(13, 21)
    ground.run(8000)
    const isNear = () => CHILDREN.every((id) => distance(fox.figure(id), fox.stroll.at) < 5.5)
    expect(ground.run(10_000, isNear)).toBeLessThan(10_000)
  })

  it('lose track of the invisible, and play on among themselves', () => {
    const { ground, fox } = aPursuit(seed)
    fox.charm('invisibility')
    const its = new Set<unknown>()
    ground.run(7500, () => void its.add(fox.it))
    ground.run(20_000, () => {
      expect(chaserOf(fox)).toBeUndefined()
      its.add(fox.it)
    })
    expect(its).not.toContain('fox')
    expect(its.size).toBeGreaterThan(1)
  })

  it('keep to open ground, never jump, and go back to their timetable', () => {
    const { ground, fox } = aGame(seed)
    let before = CHILDREN.map(fox.figure)
    function watch() {
      const now = CHILDREN.map(fox.figure)
      const isSound = now.every(
        (child, index) => isOpenAt(gridOf(AREAS.village), child) && distance(child, before[index]!) < 0.31,
      )
      expect(isSound).toBe(true)
      before = now
      if (fox.it && !fox.stroll.walk) fox.dash()
    }
    ground.run(25_000, watch)
    fox.leave()
    ground.run(20_000, watch)
    expect(fox.world.others).toEqual([])
    expect(fox.figure('pip')).toMatchObject(childIn(AREAS.village, 'pip', fox.world.moment)!)
  })
})

describe('a child who is It', () => {
  const { fox } = aGame()
  const round = { ...fox.together.part.round!, it: 'pip' }
  const pip = { ...fox.together.part.children[0]!, x: 7.5, y: 24.5, path: [], thinkInMs: 0, ranMs: 0 }
  const east = (steps: number) => ({ x: 7.5 + steps, y: 24.5 })
  const facing = (hero: Omit<Player, 'id'>, child: Child = pip) =>
    think(
      child,
      {
        area: AREAS.village,
        round,
        players: [
          { id: 'pip', at: pip },
          { id: 'fox', ...hero },
        ],
      },
      300,
    )

  it('sees a shrunk hero only from about a step away', () => {
    expect(facing({ at: east(2) }).quarry?.id).toBe('fox')
    expect(facing({ at: east(2), isShrunk: true }).quarry).toBeNull()
    expect(facing({ at: east(1), isShrunk: true }).quarry?.id).toBe('fox')
  })

  it('runs to where a hero vanished, and gives up there', () => {
    const lost = facing({ at: null }, facing({ at: east(2) }))
    expect(lost.path).toEqual([east(2)])
    expect(facing({ at: null }, { ...lost, ...east(2) }).quarry).toBeNull()
  })

  it('is slower than the hero, with the Pegasus Boots or without', () => {
    expect(facing({ at: east(2) }).speed).toBe(2.85)
    expect(facing({ at: east(2), canRun: true }).speed).toBeCloseTo(4.7)
  })
})

describe('a snail', () => {
  const pip = (hero: Playmate) => hero.together.part.children[0]!

  it('slows the children who are near it, and no others', () => {
    const { ground, fox } = aChase()
    const seen = new Set<boolean>()
    ground.run(30_000, () => {
      const snails = fox.scene.figures.filter(({ kind }) => kind === 'snail')
      for (const child of fox.together.part.children) {
        const away = Math.min(...snails.map((snail) => distance(snail, child)))
        if (Math.abs(away - 1.2) > 0.2) expect(child.isSlowed).toBe(away < 1.2)
        seen.add(child.isSlowed)
      }
    })
    expect(seen.size).toBe(2)
  })

  it('that is thrown slows the child whom it hits to 35% for eight seconds', () => {
    const { ground, fox } = aGame()
    fox.hurlAt('pip')
    ground.run(700)
    let [before, furthest] = [pip(fox), 0]
    ground.run(7800, () => {
      expect(fox.figure('pip').sign).toBe('slowed')
      furthest = Math.max(furthest, distance(before, (before = pip(fox))))
    })
    expect(furthest).toBeGreaterThan(0)
    expect(furthest * 20).toBeLessThan(2.5 * 0.35 + 0.001)
    expect(ground.run(20_000, () => !pip(fox).isSlowed)).toBeLessThan(20_000)
  })
})

describe('in a game', () => {
  it('a tap on a child is a chase for It, and only the ground for anyone else', () => {
    const [it, runner] = [aGame().fox, aChase().fox]
    expect(tagTargetAt(it.together, it, it.figure('pip'))?.id).toBe('pip')
    expect(tagTargetAt(it.together, it, it.figure('guide'))).toBeNull()
    expect(tagTargetAt(runner.together, runner, runner.figure('pip'))).toBeNull()
  })

  it('Run leads away from It, and the list of what is nearby says who that is', () => {
    const { fox } = aChase()
    expect(distance(bestMove(fox.together, fox)!, fox.figure(fox.it!))).toBeGreaterThan(3)
    const signed = nearby(fox.scene).filter(({ target }) => 'sign' in target && target.sign === 'it')
    expect(signed.map(({ target }) => target.id)).toEqual([fox.it])
  })

  it('It watches everyone, and the others watch It', () => {
    const watchedBy = ({ together, scene }: Playmate) => watchedIn(together, scene).map(({ id }) => id)
    const { fox } = aChase()
    expect(watchedBy(aGame().fox)).toEqual(['pip', 'moss', 'wren'])
    expect(watchedBy(fox)).toEqual([fox.it])
    expect(watchedBy(fox.leave())).toEqual([])
  })

  it('a hero with nobody near is led to the green', () => {
    const { fox } = aGame()
    expect(wayToGame(fox.scene)).toBeNull()
    expect(wayToGame(fox.standAt(30, 6).scene)).toEqual({ x: 7.5, y: 24.5 })
  })
})
