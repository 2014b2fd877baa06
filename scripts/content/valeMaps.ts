import { type Area, type Cell, GROUNDS } from '@/content/vale/area'
import { LANDMARKS, PORTALS } from '@/content/vale/atlas'
import { ELEMENT_IDS, ELEMENTS } from '@/content/vale/elements'
import { gridOf, isTiny } from '@/services/vale/map/grid'
import type { Finding } from './finding'

export interface Place {
  name: string
  at: Cell
}

/** All that a hero must be able to walk to. */
export const placesOf = (area: Area): Place[] => [
  ...area.portals.map(({ to, at }) => ({ name: `portal ${to}`, at })),
  ...area.doors.map(({ to, at }) => ({ name: `door ${to}`, at })),
  ...Object.entries(area.marks).map(([mark, at]) => ({ name: `mark ${mark}`, at })),
  ...area.patches.map(({ id, at }) => ({ name: `patch ${id}`, at })),
  ...area.finds.map(({ id, at }) => ({ name: `find ${id}`, at })),
  ...area.nooks.map((at) => ({ name: `nook ${at.join()}`, at })),
  ...[...area.animals, ...area.snails].flatMap(({ id, stops }) =>
    stops.map((at) => ({ name: `stop ${at.join()} of ${id}`, at })),
  ),
]

export const below = ([x, y]: Cell): Cell => [x, y + 1]

const twice = (names: string[]): string[] => names.filter((name, at) => names.indexOf(name) !== at)

function mismatches(what: string, has: readonly string[], wants: readonly string[]): string[] {
  return [
    ...wants.filter((name) => !has.includes(name)).map((name) => `no ${what} ${name}`),
    ...has.filter((name) => !wants.includes(name)).map((name) => `the ${what} ${name} is not listed`),
  ]
}

function shapeFlaws({ map, props }: Area): string[] {
  const width = map[0]?.length ?? 0
  return [
    ...map.flatMap((row, y) => [
      ...(row.length === width ? [] : [`row ${y} is ${row.length} long, not ${width}`]),
      ...[...row]
        .filter((letter) => !(letter in GROUNDS))
        .map((letter) => `row ${y} has the letter ${letter}`),
    ]),
    ...props
      .filter(
        ({ at: [x, y], size: [w, d] = [1, 1] }) => x < 0 || y < 0 || x + w > width || y + d > map.length,
      )
      .map(({ art, at }) => `the ${art} at ${at.join()} is off the map`),
  ]
}

function placeFlaws(area: Area): string[] {
  const grid = gridOf(area, { isShrunk: true })
  const arrivals = area.portals.map(({ to, at }) => ({ name: `the way in from ${to}`, at: below(at) }))
  const things = [...area.portals, ...area.doors, ...area.patches, ...area.finds].map(({ at }) => at)
  return [
    ...[...placesOf(area), ...arrivals]
      .filter(({ at }) => !grid.isOpen(...at))
      .map(({ name }) => `${name} is blocked`),
    ...twice([...things, ...area.nooks].map(String)).map((at) => `two things share ${at}`),
    ...area.patches
      .filter(({ element, at }) => ELEMENTS[element].only === 'shrunk' && !isTiny(area, at))
      .map(({ id }) => `patch ${id} is not in a tiny place`),
  ]
}

/** Patches and finds are saved by id alone, so no two areas may share one. */
const savedIdsOf = ({ patches, finds }: Area): string[] => [
  ...patches.map(({ id }) => `patch ${id}`),
  ...finds.map(({ id }) => `find ${id}`),
]

export function checkMap(area: Area, all: Area[]): Finding {
  const { id, map, patches, finds, animals, snails, portals, marks } = area
  const ids = [...all.flatMap(savedIdsOf), ...[...animals, ...snails].map((round) => `round ${round.id}`)]
  const elsewhere = all.filter((other) => other !== area).flatMap(savedIdsOf)
  const isOwn = (name: string): boolean => savedIdsOf(area).includes(name) || !elsewhere.includes(name)
  const grown = ELEMENT_IDS.filter((element) => ELEMENTS[element].grows?.includes(id))
  return {
    line: `map ${id}: ${map[0]?.length}×${map.length}, ${patches.length} patches, ${finds.length} finds, ${animals.length} animals`,
    flaws: [
      ...shapeFlaws(area),
      ...placeFlaws(area),
      ...twice(ids)
        .filter(isOwn)
        .map((name) => `${name} is used twice`),
      ...mismatches(
        'patch of',
        patches.map(({ element }) => element),
        grown,
      ),
      ...mismatches(
        'portal to',
        portals.map(({ to }) => to),
        PORTALS[id],
      ),
      ...LANDMARKS[id].filter((mark) => !(mark in marks)).map((mark) => `no mark ${mark}`),
    ],
  }
}
