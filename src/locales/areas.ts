/**
 * Words are split by area, one JSON file each, and an area is fetched with the first page that
 * needs it. Each file's top-level keys are its own, so merging never overwrites.
 */
export const AREAS = import.meta.glob<Record<string, unknown>>(
  ['./en/*.json', '!./en/{common,hero,beasts,tools,welcome,breakdown}.json'],
  {
    import: 'default',
  },
)

export const areasNamed = (prefix: string): string[] =>
  Object.keys(AREAS)
    .map((path) => path.slice('./en/'.length, -'.json'.length))
    .filter((area) => area.startsWith(prefix))
