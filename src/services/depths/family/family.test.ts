import { describe, expect, it } from 'vitest'
import type { Run } from '@/model/depths/run'
import { applyChanges, rowsOf, stateOf } from '@/model/state'
import { aQuest } from '@tests/support/builders'
import { editRun, gameIn, goDelving, moveOnwards } from '@tests/support/delving'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { daysFrom } from '../../calendar/days'
import { startFight } from '../../battle/fight'
import { archiveHero, eraseHero } from '../../gm/heroes'
import { changeSettings } from '../../gm/settings'
import { undoVerdicts } from '../../gm/verdicts'
import { presentOf } from '../../history/present'
import { recoveredRows } from '../../history/recovery'
import { put } from '../../outcome'
import { lineText } from '../../lines'
import type { Move } from '../moves'
import { notePlaying } from '../../hero/playAction'
import { changeDelveSettings, giveUpDelve, importDelve, moveInDepths, ruleInDepths } from './actions'
import { gainsOf, hasAssist } from './gains'
import { finishedFloorsOf, pastRunsOf } from './pastRuns'
import { readRunFile, type RunFile, writeRunFile } from './runFile'
import { faultOfRun, gameOf } from './saved'
import { lightRooms, torchesOf } from './torches'

const ada = { heroId: 'ada' }
const aDelver = () => goDelving(aFamily())
const make = (family: TestFamily, move: Move) => family.must(moveInDepths, { ...ada, move })
const endings = ({ state }: TestFamily) =>
  pastRunsOf(state, 'ada').map(({ seed, ending }) => `${seed}: ${ending}`)
const merge = (one: TestFamily, other: TestFamily) =>
  Object.assign(one.fork(), { state: stateOf([...rowsOf(one.state), ...rowsOf(other.state)]) })

function torches({ state, today }: TestFamily) {
  const { held, roomsLeft } = torchesOf(state, 'ada', today)
  return [held, roomsLeft]
}

describe('Torches', () => {
  function light(family: TestFamily, rooms: number): TestFamily {
    family.state = applyChanges(
      family.state,
      lightRooms(family.state, 'ada', rooms, family.context),
      family.device,
    )
    return family
  }

  it('start at two, and each lights five rooms', () => {
    const family = aFamily()
    expect([0, 1, 4, 1, 4].map((rooms) => torches(light(family, rooms)))).toEqual([
      [2, 10],
      [1, 9],
      [1, 5],
      [0, 4],
      [0, 0],
    ])
  })

  it('come with a paid claim, and go when it is undone, even while burning', () => {
    const family = light(aFamily({ quests: [aQuest()] }), 10)
    const claimId = family.claim()
    expect(torches(family)).toEqual([0, 0])
    family.approve(claimId)
    expect(torches(family)).toEqual([1, 5])
    light(family, 2).must(undoVerdicts, { claimIds: [claimId] })
    expect(torches(family)).toEqual([0, 0])
    family.approve(claimId)
    expect(torches(family)).toEqual([0, 3])
  })

  it('stop at twelve, and those over it are lost once, though two devices note it', () => {
    const tablet = aFamily({ quests: [aQuest({ needsApproval: false })] })
    tablet.claimOn(daysFrom('2026-09-14', '2026-09-28'))
    expect(torches(tablet)).toEqual([12, 60])
    const phone = light(tablet.fork('phone'), 5)
    expect(torches(light(tablet, 5))).toEqual([11, 55])
    const both = merge(tablet, phone)
    expect(torches(both)).toEqual([10, 50])
    both.claimOn(['2026-09-29'])
    expect(torches(both)).toEqual([11, 55])
  })

  it('are spent by a new room, and don’t come back with a new run', () => {
    const family = aDelver()
    moveOnwards(family)
    expect(gameIn(goDelving(family)).light).toBe(9)
  })
})

describe('an action in the Depths', () => {
  const go = { ...ada, move: { type: 'go', exit: 0 } } as const

  it('waits for the quests that are due and for a quest fight, but a ruling doesn’t', () => {
    const family = goDelving(aFamily({ quests: [aQuest({ part: 'afternoon' })] })).goTo('2026-09-14 13:00')
    expect(family.refusal(moveInDepths, go)).toBe('chores-first')
    family.must(ruleInDepths, { ...ada, ruling: { type: 'set-stamina', stamina: 3 } })
    expect(gameIn(family).run.delver.stamina).toBe(3)
    family.must(startFight, family.share())
    expect(family.refusal(moveInDepths, go)).toBe('in-a-fight')
    family.claim()
    expect(family.refusal(moveInDepths, go)).toBeNull()
  })

  it('stops when play time is up, and goes on from there the next day', () => {
    const family = aDelver()
    family.must(changeSettings, { playMinutes: 1 })
    const { run } = gameIn(family)
    for (let beat = 0; beat < 4; beat++) family.wait(0.25).must(notePlaying, ada)
    expect(family.refusal(moveInDepths, go)).toBe('time-is-up')
    expect(gameIn(family.goTo('2026-09-15')).run).toBe(run)
    expect(family.refusal(moveInDepths, go)).toBeNull()
  })

  it('keeps finished floors, and sums up each run once', () => {
    const family = aDelver()
    editRun(family, (run) => Object.assign(run.floor, { number: 10, stairs: 0 }))
    make(family, { type: 'descend' })
    expect(finishedFloorsOf(family.state, 'ada')).toMatchObject([{ floor: 10, rank: 1, day: '2026-09-14' }])
    goDelving(family.wait(1), 'moth')
    goDelving(family.wait(1), 'hare').wait(1).must(giveUpDelve, ada)
    expect(endings(family)).toEqual(['hare: given-up', 'moth: given-up', 'otter: won'])
    expect(gameOf(family.state, 'ada', family.today)).toBeNull()
  })

  it('keeps storage for the next run, with any item that this version doesn’t know', () => {
    const family = aDelver()
    const chest = put({ kind: 'delveChest', id: 'ada', ...ada, items: { 'moon-cheese': 1 }, silver: 4 })
    family.state = applyChanges(family.state, [chest], 'later')
    editRun(family, (run) => Object.assign(run.deeds, { rooms: 5 }))
    make(family, { type: 'climb' })
    make(family, { type: 'store', item: 'ration' })
    expect(gameIn(goDelving(family)).chest).toEqual({ items: { ration: 1 }, silver: 4 })
    expect(family.state.delveChest.get('ada')?.items).toEqual({ 'moon-cheese': 1, ration: 1 })
  })

  it('adds up what two devices met, and keeps one device’s run whole', () => {
    const tablet = aDelver()
    const phone = goDelving(tablet.fork('phone'), 'moth')
    for (let count = 0; count < 9; count++) [tablet, phone].forEach((family) => moveOnwards(family))
    moveOnwards(tablet)
    const both = merge(tablet, phone)
    const met = ({ state }: TestFamily) => [...gainsOf(state, 'ada').met]
    expect(met(tablet)).not.toEqual(met(phone))
    expect(new Set(met(both))).toEqual(new Set([...met(tablet), ...met(phone)]))
    expect([gameIn(both).run, endings(both)]).toEqual([gameIn(tablet).run, []])
  })

  it('names what a saved run has and this version lacks, and lets it be given up', () => {
    const family = aDelver()
    editRun(family, (run) => run.delver.runes.push('moon-rune'))
    expect(faultOfRun(family.state, 'ada')).toEqual({
      key: 'depthsGate.unknown.rune',
      args: { id: 'moon-rune' },
    })
    expect(family.refusal(moveInDepths, go)).toBe('game-rule')
    family.must(giveUpDelve, ada)
    expect([faultOfRun(family.state, 'ada'), endings(family)]).toEqual([null, ['otter: given-up']])
  })

  it('is rebuilt from the snapshot, which keeps a run and its storage together or not at all', () => {
    const family = goDelving(aDelver().wait(1), 'moth')
    editRun(family, (run) => Object.assign(run.deeds, { rooms: 5 }))
    make(family, { type: 'climb' })
    make(family, { type: 'store', item: 'ration' })
    function rebuilt(sizeOf: (rows: { kind: string }[]) => number) {
      const snapshot = { ...presentOf(family.state, family.today, 1, sizeOf), savedAt: family.at }
      return Object.assign(family.fork(), { state: stateOf(recoveredRows([], snapshot, family.context)) })
    }
    const whole = rebuilt(() => 0)
    expect([gameIn(whole), endings(whole)]).toEqual([gameIn(family), ['otter: given-up']])
    expect(gainsOf(whole.state, 'ada')).toEqual(gainsOf(family.state, 'ada'))
    const { state } = rebuilt((rows) => (rows.some(({ kind }) => kind === 'delve') ? 2 : 0))
    expect([state.delve.size, state.delveChest.size, state.delveEnd.size]).toEqual([0, 0, 1])
  })

  it('leaves nothing of a hero who is erased', () => {
    const family = goDelving(aDelver(), 'moth')
    moveOnwards(family)
    const ofDepths = (rows: { kind: string }[]) =>
      rows.map(({ kind }) => kind).filter((kind) => /^(delve|torch)/.test(kind))
    expect(ofDepths(rowsOf(family.state))).toContain('delveEnd')
    family.must(archiveHero, { ...ada, archived: true })
    family.must(eraseHero, ada)
    expect(ofDepths(rowsOf(family.state))).toEqual([])
  })

  it('has Assist on under ten, until it is set', () => {
    const family = aFamily({ heroes: { ada: { age: 9 }, ben: { age: 10 } } })
    const assists = () =>
      ['ada', 'ben'].map((id) => hasAssist(family.state, found(family.state.hero.get(id)), family.today))
    family.must(changeDelveSettings, { ...ada, taught: true })
    expect(assists()).toEqual([true, false])
    family.must(changeDelveSettings, { ...ada, assist: false })
    expect([assists(), family.state.delveSettings.get('ada')?.taught]).toEqual([[false, false], true])
  })
})

describe('a run’s file', () => {
  const played = aDelver()
  editRun(played, (run) => (run.floor.stairs = 0))
  make(played, { type: 'descend' })
  moveOnwards(played)
  const text = writeRunFile(played.state, 'ada') ?? ''
  const read = (content: string) => readRunFile(Buffer.from(content))
  const file = read(text) as RunFile

  it('gives another hero the run and its floors, ends their own, and brings no Torches', () => {
    const family = goDelving(aFamily(), 'moth').fork('phone')
    family.must(importDelve, { ...ada, file: { ...file, runId: 'theirs' } })
    expect(gameIn(family)).toMatchObject({ run: gameIn(played).run, light: 10 })
    expect([endings(family), finishedFloorsOf(family.state, 'ada').length]).toEqual([['moth: given-up'], 1])
  })

  const saveOf = ({ state }: TestFamily) => ({
    ...ada,
    file: read(writeRunFile(state, 'ada') ?? '') as RunFile,
  })
  const whyNot = ({ state, context }: TestFamily, save: ReturnType<typeof saveOf>) => {
    const outcome = importDelve(state, save, context)
    return outcome.ok ? null : outcome.refusal.line?.key
  }

  it('takes the place of an earlier save of the same run, and brings no light', () => {
    const [family, elsewhere] = [played.fork(), played.fork('phone')]
    while (gameIn(elsewhere).light > 8) moveOnwards(elsewhere)
    family.must(importDelve, saveOf(elsewhere))
    expect(gameIn(family)).toMatchObject({ run: gameIn(elsewhere).run, light: gameIn(played).light })
    expect([endings(family), finishedFloorsOf(family.state, 'ada').length]).toEqual([[], 1])
  })

  it('can’t bank the same silver twice, even after the run is given up', () => {
    const family = aDelver()
    editRun(family, (run) => [(run.deeds.rooms = 5), (run.delver.silver = 40)])
    make(family, { type: 'climb' })
    const rich = saveOf(family)
    make(family, { type: 'bank', silver: 40 })
    const latest = saveOf(family)
    expect(whyNot(family, rich)).toBe('depthsGate.file.older')
    expect(whyNot(goDelving(family.wait(1), 'moth'), rich)).toBe('depthsGate.file.older')
    family.must(importDelve, latest)
    expect(gameIn(family)).toMatchObject({ run: { delver: { silver: 0 } }, chest: { silver: 40 } })
    expect([whyNot(family, rich), endings(family)]).toEqual(['depthsGate.file.older', ['moth: given-up']])
  })

  it('can’t undo a loss in hard mode', () => {
    const family = aDelver()
    editRun(family, (run) => [(run.isHard = true), (run.delver.stamina = 1)])
    const alive = saveOf(family)
    while (gameIn(family).run.place !== 'lost') moveOnwards(family)
    expect(whyNot(family, alive)).toBe('depthsGate.file.over')
    expect(whyNot(goDelving(family, 'moth'), alive)).toBe('depthsGate.file.over')
  })

  it('is read as an editor on Windows saves it', () => {
    const laidOut = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')
    expect(readRunFile(Buffer.from(`\ufeff${laidOut}`, 'utf16le'))).toEqual(file)
  })

  it.each([
    ['empty', ' \n'],
    ['cut-off', text.slice(0, 300)],
    ['damaged', text.replace('"run":', '"run"')],
    ['foreign', 'name,age\nAda,9'],
    ['foreign', '{"run":1}'],
    ['backup', text.replace('depths-run', 'backup')],
    ['newer', text.replace('"format":1', '"format":2')],
    ['field', text.replace('"isHard":false', '"isHard":"no"')],
  ])('is refused as %s', (fault, content) => {
    expect(read(content)).toMatchObject({ refused: { key: `depthsGate.file.${fault}` } })
  })

  const entrance = (run: Run) => found(run.floor.rooms[0])
  const foe = { creature: 'gnu', stamina: 1, dazed: 0 }
  const fight = {
    foes: [foe],
    round: 1,
    dice: null,
    mayThrow: true,
    hasBombed: false,
    hasMomentum: false,
    last: null,
  }

  it.each<[string, (run: Run) => unknown]>([
    ['unknown.weapon', (run) => (run.delver.weapon = 'sword')],
    ['unknown.manoeuvre', (run) => run.delver.manoeuvres.push('somersault')],
    ['unknown.item', (run) => (entrance(run).ground = { 'moon-cheese': 1 })],
    ['unknown.armour', (run) => run.delver.worn.push('ration')],
    ['unknown.spirit', (run) => (run.delver.favour = { gnu: 1 })],
    ['unknown.room', (run) => (entrance(run).entry = 'gnu-stable')],
    ['unknown.creature', (run) => (run.combat = fight)],
    ['unknown.sideQuest', (run) => run.errands.push({ id: 'gnu-hunt', from: 0, isDone: false })],
    ['impossible.room', (run) => (run.floor.at = 9)],
    ['impossible.boundary', (run) => (entrance(run).width = 20)],
    ['impossible.overlap', (run) => run.floor.rooms.push(entrance(run))],
    ['impossible.exit', (run) => (found(entrance(run).exits[0]).x = 0)],
    ['impossible.stamina', (run) => (run.delver.stamina = 11)],
    ['impossible.pack', (run) => (run.delver.pack.rope = 11)],
    ['impossible.worn', (run) => run.delver.worn.push(...run.delver.worn)],
    ['impossible.manoeuvres', (run) => (run.delver.manoeuvres = [])],
  ])('is refused for %s, and the current run is kept', (cause, spoil) => {
    const spoilt = JSON.parse(text) as RunFile
    spoil(spoilt.run)
    expect(read(JSON.stringify(spoilt))).toMatchObject({ refused: { key: `depthsGate.${cause}` } })
    const family = played.fork()
    expect([family.refusal(importDelve, { ...ada, file: spoilt }), family.state]).toEqual([
      'game-rule',
      played.state,
    ])
  })
})

it('a line spells out the keys among its arguments, and leaves a name as it was typed', () => {
  const translate = (key: string, args: object) => `${key}(${Object.values(args).join()})`
  const args = { item: '@depthsGear.items.rope.name', name: '@home', n: 2 }
  expect(lineText({ key: 'found', args }, translate)).toBe('found(depthsGear.items.rope.name(),@home,2)')
})
