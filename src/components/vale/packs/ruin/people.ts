import { GOLD, inked, line, oval } from '@/components/art/shapes'
import { RED } from '@/components/art/town/parts'
import type { AreaPack } from '../../art/areaArt'
import { folk, MIDNIGHT } from '../../art/folk/hats'

export const PEOPLE: AreaPack['people'] = {
  scholar: folk({ body: 'pear', colour: 'stone' }, [
    inked('M134 64h132v50q-66 18-132 0Z', MIDNIGHT),
    inked('M70 52L200 10l130 42-130 42Z', '#5238a8'),
    line('M200 50l104 14v44', 8, GOLD),
    inked('M304 100l16 40h-32Z', GOLD),
    line(oval(156, 184, 42) + oval(244, 184, 42), 9, GOLD),
    inked('M200 322l-50-22v46ZM200 322l50-22v46Z', RED),
  ]),
}
