import type { Area, Cell } from '@/content/vale/area'

/** A mark by its name, a portal by where it leads, or a door as `door/TO`. */
export const findPlace = (area: Area, name: string): Cell | undefined =>
  (Object.hasOwn(area.marks, name) ? area.marks[name] : undefined) ??
  area.portals.find(({ to }) => to === name)?.at ??
  area.doors.find(({ to }) => `door/${to}` === name)?.at

/** For names in the content, where a missing one is a mistake. */
export function placeIn(area: Area, name: string): Cell {
  const place = findPlace(area, name)
  if (!place) throw new Error(`There is no place called ${name} in ${area.id}`)
  return place
}
