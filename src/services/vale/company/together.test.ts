import { describe, expect, it } from 'vitest'
import { Playground, type Playmate } from '@tests/support/vale/playground'
import { readPresence } from '@/model/vale/presence'
import { distance } from '../map/grid'
import { hear } from './siblings'

/** Three steps apart on the square, away from every snail. */
function siblings(...more: string[]) {
  const ground = new Playground(['fox', 'owl', ...more])
  const [fox, owl, third] = ground.heroes as [Playmate, Playmate, Playmate]
  return { ground, fox, owl, third }
}

/** Fox has begun it, the others have joined, and the count is over. */
function aGame(...more: string[]) {
  const all = siblings(...more)
  all.fox.play()
  all.ground.run(500)
  for (const hero of all.ground.heroes) hero.play()
  all.ground.run(2600)
  return all
}

describe('a sibling', () => {
  it('is seen where they walk, with no jumps', () => {
    const { ground, fox, owl } = siblings()
    expect(fox.figure('owl')).toMatchObject({ kind: 'sibling', name: 'owl', x: 17.5, y: 19.5 })
    owl.tap({ x: 17.5, y: 14.5 })
    let before = fox.figure('owl')
    ground.run(4000, () => expect(distance(before, (before = fox.figure('owl')))).toBeLessThan(0.3))
    expect(before).toMatchObject({ x: 17.5, y: 14.5 })
  })

  it('is gone with their device', () => {
    const { ground, fox, owl } = siblings()
    owl.isOffline = true
    ground.run(200)
    expect(fox.see('owl')).toBeUndefined()
  })

  it('who is invisible is not seen, and doesn’t say where they are', () => {
    const { ground, fox, owl } = siblings()
    owl.charm('invisibility', 1000)
    ground.run(400)
    expect(fox.see('owl')).toBeUndefined()
    expect(owl.presence.at).toBeNull()
    expect(owl.see('fox')).toBeDefined()
    ground.run(1500)
    expect(fox.figure('owl').opacity).toBe(1)
  })

  it('who is shrunk is a familiar’s size, at a tenth of the speed, and unchanged to themself', () => {
    function seenToWalk(isShrunk: boolean) {
      const { ground, fox, owl } = siblings()
      if (isShrunk) owl.charm('shrink')
      owl.tap({ x: 32.5, y: 19.5 })
      ground.run(900)
      const { x } = fox.figure('owl')
      ground.run(3000)
      return { fox, owl, speed: (fox.figure('owl').x - x) / 3 }
    }
    const [big, small] = [seenToWalk(false), seenToWalk(true)]
    expect(big.speed).toBeCloseTo(3.2, 1)
    expect(small.speed).toBeCloseTo(0.32, 2)
    expect([big.fox.figure('owl').scale, small.fox.figure('owl').scale]).toEqual([undefined, 0.4])
    expect([small.owl.scene.isShrunk, small.fox.scene.isShrunk]).toEqual([true, false])
    expect(small.owl.scene.hero.scale).toBeUndefined()
  })

  it('is slowed for eight seconds by a thrown snail, on both screens', () => {
    const { ground, fox, owl } = siblings()
    fox.hurlAt('owl')
    ground.run(1100)
    expect(distance(owl.figure('village-snail-4'), owl.stroll.at)).toBeCloseTo(0)
    owl.tap({ x: 32.5, y: 19.5 })
    ground.run(5000)
    expect(owl.stroll.at.x - 17.5).toBeCloseTo(5 * 3.2 * 0.35)
    expect([owl.scene.hero.sign, fox.figure('owl').sign]).toEqual(['slowed', 'slowed'])
    ground.run(3500)
    expect([owl.scene.hero.sign, fox.figure('owl').sign]).toEqual([undefined, undefined])
  })

  it('with Snail Immunity is not slowed, and can pick that snail up', () => {
    const { ground, fox, owl } = siblings()
    owl.charm('snailImmunity')
    fox.hurlAt('owl')
    ground.run(1500)
    expect([owl.scene.hero.sign, fox.figure('owl').sign]).toEqual([undefined, undefined])
    owl.tap('village-snail-4')
    ground.run(600)
    expect([fox.presence.snails, owl.presence.snails]).toMatchObject([[], [{ isHeld: true }]])
  })
})

describe('tag on two devices', () => {
  it('asks a sibling once, and leaves them out if they say no', () => {
    const { ground, fox, owl } = siblings()
    fox.play()
    ground.run(500)
    expect(owl.board).toMatchObject({ game: null, invitedBy: 'fox' })
    owl.leave()
    ground.run(3000)
    fox.tap('owl')
    ground.run(3000)
    expect([fox.it, owl.board.invitedBy]).toEqual(['fox', null])
  })

  it('agrees on who is It, whichever of them makes the tag', () => {
    const { ground, fox, owl } = aGame()
    fox.tap('owl')
    ground.run(1500)
    expect([fox.it, owl.it]).toEqual(['owl', 'owl'])
    expect([fox.figure('owl').sign, owl.scene.hero.sign]).toEqual(['it', 'it'])
    owl.tap('fox')
    ground.run(1000)
    expect([fox.it, owl.it]).toEqual(['owl', 'owl'])
    ground.run(1500)
    expect([fox.it, owl.it]).toEqual(['fox', 'fox'])
    ground.run(5000)
    expect([fox.it, owl.it]).toEqual(['fox', 'fox'])
  })

  it('never disagrees for longer than a report takes, and ends with the same tags', () => {
    const { ground, fox, owl } = aGame()
    let apartMs = 0
    ground.run(81_000, () => {
      for (const hero of [fox, owl]) if (hero.it && !hero.stroll.walk) hero.dash()
      apartMs = fox.it === owl.it ? 0 : apartMs + 50
      expect(apartMs).toBeLessThanOrEqual(350)
    })
    expect(owl.board).toEqual(fox.board)
    expect(owl.board.scores?.find(({ id }) => id === 'owl')?.tags).toBeGreaterThan(0)
  })

  it('lets nobody tag the invisible, who can still tag', () => {
    const { ground, fox, owl } = aGame()
    owl.charm('invisibility')
    ground.run(400)
    fox.tap(owl.stroll.at)
    ground.run(2000)
    expect([fox.it, owl.it]).toEqual(['fox', 'fox'])
    owl.have({ charms: {} })
    fox.charm('invisibility')
    ground.run(400)
    fox.tap('owl')
    ground.run(1000)
    expect([fox.it, owl.it]).toEqual(['owl', 'owl'])
  })

  it('makes one game of two that begin at once', () => {
    const { ground, fox, owl } = siblings()
    for (const hero of [fox, owl]) hero.play()
    ground.run(600)
    expect([fox.role, owl.role, fox.it, owl.it]).toEqual(['host', 'guest', 'fox', 'fox'])
  })

  it.each<[string, (hero: Playmate) => unknown]>([
    ['stops', (hero) => hero.leave()],
    ['goes offline', (hero) => (hero.isOffline = true)],
    ['freezes', (hero) => (hero.isFrozen = true)],
  ])('goes on when the one who began it %s, with a child as It in their place', (_, go) => {
    const { ground, fox, owl, third } = aGame('yak')
    ground.run(5000)
    go(fox)
    ground.run(6000, () => owl.it === 'pip' && third.it === 'pip' && third.role === 'guest')
    expect([owl.role, third.role, owl.it, third.it]).toEqual(['host', 'guest', 'pip', 'pip'])
    expect(owl.board.game?.secondsLeft).toBeGreaterThan(70)
    expect(owl.board.game?.secondsLeft).toBeLessThan(76)
  })

  it('takes back as a guest a host who was cut off', () => {
    const { ground, fox, owl } = aGame()
    fox.isOffline = true
    ground.run(1000)
    fox.isOffline = false
    ground.run(600)
    expect([fox.role, owl.role, fox.it, owl.it]).toEqual(['guest', 'host', 'pip', 'pip'])
  })

  it('makes a child It when a guest who is It stops', () => {
    const { ground, fox, owl } = aGame()
    fox.tap('owl')
    ground.run(1500)
    owl.leave()
    ground.run(400)
    expect([fox.it, owl.board.game, owl.board.invitedBy]).toEqual(['moss', null, null])
  })
})

describe('what another device says', () => {
  const { fox, owl } = aGame()
  const sound = fox.presence
  const round = sound.round!
  const heardOf = (state: unknown) => {
    const told = readPresence(state)
    return hear([], told ? [told] : [], owl.world, owl.kin)
  }
  const snail = { id: 'village-snail-1', x: 5, y: 5, lift: 0, isHeld: false }

  it('is heard when it is sound', () => {
    expect(heardOf({ ...sound, snails: [snail], fromNewerApp: 1 })).toHaveLength(1)
  })

  it.each([[null], ['fox'], [[]], [{ heroId: 'fox' }]])('is ignored when it is %j', (state) => {
    expect(heardOf(state)).toEqual([])
  })

  it.each<[string, object]>([
    ['a place that is no number', { at: { x: NaN, y: '5' } }],
    ['a place off the map', { at: { x: 150, y: 5 } }],
    ['a place in the pond', { at: { x: 21.5, y: 22.5 } }],
    ['another area', { area: 'home' }],
    ['an unknown area', { area: 'moon' }],
    ['a stranger', { heroId: 'wolf', round: null }],
    ['the hero themself', { heroId: 'owl', round: null }],
    ['a pet off the map', { pets: [{ x: 150, y: 5 }] }],
    ['a hundred pets', { pets: Array(100).fill({ x: 5, y: 5 }) }],
    ['an unknown snail', { snails: [{ ...snail, id: 'pip' }] }],
    ['one snail twice', { snails: [snail, snail] }],
    ['a game that someone else runs', { round: { ...round, host: 'owl' } }],
    ['a stranger as It', { round: { ...round, it: 'wolf' } }],
    ['a game with no children', { round: { ...round, children: [] } }],
    [
      'children in a wall',
      { round: { ...round, children: round.children.map((one) => ({ ...one, x: 0 })) } },
    ],
    ['one player scored twice', { round: { ...round, scores: [...round.scores, round.scores[0]] } }],
    ['a tag that is yet to come', { round: { ...round, passedAtMs: 500_000 } }],
  ])('is ignored when it has %s', (_, wrong) => {
    expect(heardOf({ ...sound, ...wrong })).toEqual([])
  })

  it('slows the hero for no more than eight seconds', () => {
    owl.heard = [{ ...sound, hits: [{ id: 'owl', ms: 600_000 }] }]
    owl.wait(7900)
    expect(owl.scene.hero.sign).toBe('slowed')
    owl.wait(200)
    expect(owl.scene.hero.sign).not.toBe('slowed')
  })
})
