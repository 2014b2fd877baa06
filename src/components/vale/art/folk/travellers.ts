import { flat, GOLD, inked, line, oval, star, WHITE } from '@/components/art/shapes'
import type { Keeper } from '@/components/art/town/keepers'
import { BLUE, box, CREAM, GREEN, ORANGE, PURPLE, RED } from '@/components/art/town/parts'
import type { TravellerId } from '@/content/vale/people'
import { band, brim, dome, folk, LEATHER, MIDNIGHT, peak } from './hats'

export const ROAMERS: Record<TravellerId, Keeper> = {
  postie: folk({ body: 'egg', colour: 'sky', mood: 'grin' }, [
    inked('M126 112L104 40q96-34 192 0l-22 72q-74 18-148 0Z', RED),
    peak(MIDNIGHT),
    inked(box(164, 44, 72, 48, 6), WHITE),
    line('M168 50l32 24 32-24', 5),
  ]),
  miner: folk({ body: 'puff', colour: 'stone', eyes: 1 }, [
    brim(116, '#db9209'),
    dome(92, 22, GOLD),
    inked(oval(200, 66, 34), MIDNIGHT),
    flat(oval(200, 66, 23), '#fffbe0'),
  ]),
  shepherd: folk({ body: 'fur', colour: 'teal', mood: 'sleep' }, [
    inked(oval(112, 112, 30) + oval(288, 112, 30), LEATHER),
    inked(
      'M128 116a30 30 0 0 1-6-56a34 34 0 0 1 46-30a38 38 0 0 1 64 0a34 34 0 0 1 46 30a30 30 0 0 1-6 56q-72 18-144 0Z',
      WHITE,
    ),
    line('M156 78a12 12 0 1 1 18 12M222 62a12 12 0 1 1 18 12', 5, '#b3a2e3'),
  ]),
  painter: folk({ body: 'slime', colour: 'sun', mood: 'silly' }, [
    line('M196 44l8-28', 12),
    inked('M96 100q-14-62 104-62t122 50q-6 34-110 32t-116-20Z', PURPLE),
    flat(oval(148, 82, 15), RED),
    flat(oval(204, 72, 15), GREEN),
    flat(oval(262, 84, 15), WHITE),
    flat(oval(120, 310, 17) + oval(284, 326, 12), BLUE),
  ]),
  lamplighter: folk({ body: 'pear', colour: 'grape', eyes: 1 }, [
    brim(108, MIDNIGHT),
    inked('M146 104V46h108v58q-54 16-108 0Z', MIDNIGHT),
    inked(box(168, 54, 64, 44, 8), '#fff7b0'),
    flat('M200 58q24 26 0 38q-24-12 0-38Z', ORANGE),
    inked('M130 48L200 6l70 42Z', GOLD),
  ]),
  minstrel: folk({ body: 'slime', colour: 'berry', mood: 'grin' }, [
    inked('M130 108Q110 56 62 78Q96 6 172 62L200 18l28 44Q304 6 338 78Q290 56 270 108Z', GREEN),
    inked('M166 104L200 18l34 86Z', BLUE),
    band(74, WHITE),
    inked(oval(60, 88, 17) + oval(340, 88, 17) + oval(200, 20, 15), GOLD),
  ]),
  mapper: folk({ body: 'block', colour: 'leaf', eyes: 3 }, [
    inked('M70 118L124 84L200 8l76 76 54 34q-130 14-260 0Z', CREAM),
    line('M124 86h152M104 108l20-4m152 0 20 4', 5, LEATHER),
    flat(star(200, 58, 25), RED),
  ]),
}
