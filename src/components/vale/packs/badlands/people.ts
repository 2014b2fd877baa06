import { GOLD, inked, star } from '@/components/art/shapes'
import { RED, WOOD } from '@/components/art/town/parts'
import type { AreaPack } from '../../art/areaArt'
import { folk, LEATHER } from '../../art/folk/hats'
import { ROAMERS } from '../../art/folk/travellers'

export const PEOPLE: AreaPack['people'] = {
  ...ROAMERS,
  ranger: folk({ body: 'fur', colour: 'leaf' }, [
    inked('M132 104L146 22q30-12 54 6q24-18 54-6l14 82Z', WOOD),
    inked('M48 62q50 44 152 34q102 10 152-34q-4 70-152 66Q52 132 48 62Z', LEATHER),
    inked(star(200, 66, 26), GOLD),
    inked('M116 298q84 22 168 0l-84 66Z', RED),
  ]),
}
