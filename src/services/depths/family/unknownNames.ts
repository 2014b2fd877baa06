import { CREATURES, entryOf } from '@/content/depths/floors'
import { SPIRITS } from '@/content/depths/ids'
import { ITEMS } from '@/content/depths/items'
import { SIDE_QUESTS } from '@/content/depths/sideQuests'
import { WEAPONS } from '@/content/depths/weapons'
import type { Line } from '@/model/line'
import type { Run } from '@/model/depths/run'
import { line } from '../../lines'

type Names = [kind: string, ids: string[], exists: (id: string) => boolean]

const isAmong =
  (rows: readonly { id: string }[]) =>
  (id: string): boolean =>
    rows.some((row) => row.id === id)

function namesIn({ delver, floor, combat, errands }: Run): Names[] {
  const manoeuvres = WEAPONS.find(({ id }) => id === delver.weapon)?.manoeuvres ?? []
  const stocks = [delver.pack, ...floor.rooms.map(({ ground }) => ground)]
  return [
    ['weapon', [delver.weapon], isAmong(WEAPONS)],
    ['manoeuvre', [...delver.manoeuvres, ...(combat?.last ? [combat.last] : [])], isAmong(manoeuvres)],
    ['item', stocks.flatMap((stock) => Object.keys(stock)), (id) => ITEMS.has(id)],
    ['armour', delver.worn, (id) => ITEMS.get(id)?.kind === 'armour'],
    ['rune', delver.runes, (id) => ITEMS.get(id)?.kind === 'rune'],
    ['spirit', Object.keys(delver.favour), (id) => SPIRITS.some((spirit) => spirit === id)],
    ['room', floor.rooms.flatMap(({ entry }) => entry ?? []), (id) => !!entryOf(floor.number, id)],
    ['creature', combat?.foes.map(({ creature }) => creature) ?? [], (id) => CREATURES.has(id)],
    ['sideQuest', errands.map(({ id }) => id), isAmong(SIDE_QUESTS)],
  ]
}

/** The first piece of content that a run names and this version lacks. */
export function unknownName(run: Run): Line | null {
  for (const [kind, ids, exists] of namesIn(run)) {
    const id = ids.find((each) => !exists(each))
    if (id !== undefined) return line(`depthsGate.unknown.${kind}`, { id })
  }
  return null
}
