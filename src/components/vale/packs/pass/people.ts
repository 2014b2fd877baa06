import { GOLD, inked, line, oval, WHITE } from '@/components/art/shapes'
import { BLUE, RED } from '@/components/art/town/parts'
import type { AreaPack } from '../../art/areaArt'
import { band, dome, folk, LEATHER, MIDNIGHT } from '../../art/folk/hats'
import { ROAMERS } from '../../art/folk/travellers'

export const PEOPLE: AreaPack['people'] = {
  ...ROAMERS,
  goggleMaker: folk({ body: 'puff', colour: 'peach', eyes: 3 }, [
    dome(100, 26, LEATHER),
    band(102, MIDNIGHT),
    inked(oval(154, 76, 44) + oval(246, 76, 44), GOLD),
    inked(oval(154, 76, 30) + oval(246, 76, 30), BLUE),
    line('M138 76l16-16M230 76l16-16', 8, WHITE),
    inked('M96 298q104 28 208 0v28q-20 8-40 10v34h-40v-30q-70 4-128-14Z', RED),
  ]),
}
