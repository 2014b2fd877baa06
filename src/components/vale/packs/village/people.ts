import { flat, GOLD, inked, line, oval, WHITE } from '@/components/art/shapes'
import { BLUE, CREAM, GREEN, RED } from '@/components/art/town/parts'
import type { AreaPack } from '../../art/areaArt'
import { COMMUTERS } from '../../art/folk/commuters'
import { band, dome, folk, LEATHER, MIDNIGHT, peak } from '../../art/folk/hats'
import { ROAMERS } from '../../art/folk/travellers'

export const PEOPLE: AreaPack['people'] = {
  ...COMMUTERS,
  ...ROAMERS,
  smith: folk({ body: 'block', colour: 'stone', mood: 'grin' }, [
    inked('M96 20H284v36q-44 2-50 20l22 22H146l22-22q-8-18-28-20Q106 48 96 20Z', '#5b5a80'),
    line('M128 31H270', 7, WHITE, 0.5),
    band(112, RED),
    inked('M118 300h164v46q-82 22-164 0Z', LEATHER),
  ]),
  guide: folk({ body: 'egg', colour: 'teal' }, [
    inked('M226 78Q240 10 322 8Q312 72 236 92Z', RED),
    inked('M92 112L178 22q30-8 46 16l84 74q-108 22-216 0Z', '#23914a'),
    inked(oval(196, 80, 30), CREAM),
    flat('M196 54l11 26h-22Z', RED),
    flat('M196 106l11-26h-22Z', MIDNIGHT),
  ]),
  pip: folk({ body: 'puff', colour: 'sun', mood: 'grin' }, [
    line('M200 50V22', 9),
    inked(oval(158, 20, 42, 13) + oval(242, 20, 42, 13), BLUE),
    dome(76, 44, RED),
    peak(BLUE),
  ]),
  moss: folk({ body: 'slime', colour: 'leaf', eyes: 1, mood: 'silly' }, [
    inked('M84 108Q96 16 200 16T316 108q-116 24-232 0Z', RED),
    flat(oval(146, 78, 19) + oval(210, 48, 17) + oval(258, 88, 16), WHITE),
  ]),
  wren: folk({ body: 'egg', colour: 'grape', horns: 'wings' }, [
    inked('M200 80L124 24q-24 46 0 92ZM200 80l76-56q24 46 0 92Z', GREEN),
    inked(oval(200, 78, 22), GOLD),
  ]),
}
