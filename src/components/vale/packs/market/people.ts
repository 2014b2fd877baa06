import { flat, GOLD, inked, line, oval, sparkle, WHITE } from '@/components/art/shapes'
import { BLUE, box, CREAM, GREEN, moon, ORANGE, RED, TEAL, WOOD } from '@/components/art/town/parts'
import type { AreaPack } from '../../art/areaArt'
import { band, brim, dome, folk, LEATHER, MIDNIGHT, STRAW } from '../../art/folk/hats'

const STEEL = '#c9cbe0'

export const PEOPLE: AreaPack['people'] = {
  fruiterer: folk({ body: 'puff', colour: 'leaf', mood: 'grin' }, [
    inked('M200 40l-34-30 34 8 34-10Z', GREEN),
    inked(oval(200, 56, 36), RED),
    inked(oval(144, 70, 36), ORANGE),
    inked(oval(258, 72, 42, 30), '#ffe94d'),
    inked('M92 82H308q-14 46-108 46T92 82Z', WOOD),
  ]),
  cook: folk({ body: 'pear', colour: 'peach', mood: 'silly' }, [
    line('M164 34q-14-12 0-26M204 34q-14-12 0-26M244 34q-14-12 0-26', 9, WHITE),
    line('M124 66H94v26h30M276 66h30v26h-30', 11),
    inked('M122 52H278v40q0 32-78 32t-78-32Z', STEEL),
    inked(oval(200, 52, 78, 15), RED),
  ]),
  beekeeper: folk({ body: 'fur', colour: 'sun' }, [
    brim(132, WHITE),
    inked(box(124, 74, 152, 38, 19), ORANGE),
    inked(box(140, 44, 120, 34, 17), STRAW),
    inked(box(164, 16, 72, 32, 16), ORANGE),
    flat(oval(200, 94, 15), MIDNIGHT),
    inked(oval(310, 26, 11, 16) + oval(330, 26, 11, 16), WHITE),
    inked(oval(320, 50, 28, 19), GOLD),
    line('M312 34v32M330 34v32', 7),
  ]),
  spicer: folk({ body: 'egg', colour: 'sun', eyes: 1, mood: 'grin' }, [
    inked('M126 104Q124 28 210 24q58 2 108-16q-6 58-44 96Z', '#e8245c'),
    line('M152 74q8-26 40-30', 8, WHITE, 0.6),
    inked('M116 98q84-22 168 0l-10 32-26-14-22 16-26-16-26 16-22-16-26 14Z', GREEN),
  ]),
  baker: folk({ body: 'puff', colour: 'berry' }, [
    inked('M138 96a40 40 0 0 1 10-76a56 40 0 0 1 104 0a40 40 0 0 1 10 76Z', WHITE),
    band(66, CREAM),
    inked(oval(200, 60, 42, 20), WOOD),
    line('M180 52l8 14M198 50l8 14M216 52l6 12', 5, CREAM),
  ]),
  teaBrewer: folk({ body: 'slime', colour: 'sky', mood: 'sleep' }, [
    line('M136 54q-52-6-40 30q10 20 44 14', 12),
    inked('M256 70q26 0 34-36l28 2q-6 62-54 70Z', WHITE),
    inked(oval(200, 22, 15), GOLD),
    inked('M140 118q-34-86 60-86t60 86q-60 12-120 0Z', WHITE),
    flat(oval(200, 78, 16) + oval(162, 82, 9) + oval(238, 82, 9), TEAL),
  ]),
  petKeeper: folk({ body: 'fur', colour: 'berry', horns: 'ears', mood: 'grin' }, [
    dome(78, 34, BLUE),
    flat(
      oval(200, 92, 22, 17) + oval(172, 72, 10) + oval(190, 58, 10) + oval(212, 58, 10) + oval(229, 72, 10),
      WHITE,
    ),
    inked('M110 304q90 24 180 0v22q-90 24-180 0Z', LEATHER),
    inked(oval(200, 342, 18), GOLD),
  ]),
  curator: folk({ body: 'fur', colour: 'grape', eyes: 3 }, [
    inked('M104 112Q70 40 150 34q50-52 100 0q80 6 46 78q-96 22-192 0Z', MIDNIGHT),
    line('M112 92q50-10 70-46M288 92q-50-10-70-46', 6, TEAL),
    inked(moon(202, 70, 36), GOLD),
    flat(sparkle(132, 62, 16) + sparkle(272, 64, 16), WHITE),
    line(oval(66, 168, 18) + oval(334, 168, 18), 8, GOLD),
  ]),
}
