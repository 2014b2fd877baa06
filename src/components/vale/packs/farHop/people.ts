import { flat, GOLD, inked, oval } from '@/components/art/shapes'
import { GREEN } from '@/components/art/town/parts'
import type { AreaPack } from '../../art/areaArt'
import { band, brim, folk, MIDNIGHT } from '../../art/folk/hats'

export const PEOPLE: AreaPack['people'] = {
  pondWitch: folk({ body: 'slime', colour: 'teal', mood: 'grin' }, [
    brim(148, MIDNIGHT),
    inked('M134 104Q160 10 226 6q48 0 66 40q-34-16-48 0l22 58Z', '#5f30c4'),
    band(68, GREEN),
    inked('M128 110q-44-4-48-40q22 0 32 12q0-26 16-38q16 12 16 38q10-12 32-12q-4 36-48 40Z', '#ffb6d0'),
    flat(oval(128, 96, 10), GOLD),
  ]),
}
