import { flat, inked, line, moved, oval, WHITE } from '@/components/art/shapes'
import type { Keeper } from '@/components/art/town/keepers'
import { box, GREEN, ORANGE, RED, WOOD } from '@/components/art/town/parts'
import { band, brim, dome, folk, LEATHER, peak, STRAW } from './hats'

/** They work in the Bazaar, and share the cottage at Home. */
export const COMMUTERS = {
  carpenter: folk({ body: 'block', colour: 'peach' }, [
    ...moved('rotate(-28 130 80)', [
      inked(box(118, 22, 22, 100, 8), WOOD),
      inked(box(88, 8, 82, 38, 9), '#c9cbe0'),
    ]),
    dome(88, 38, '#2569d1'),
    peak('#1c4fa3'),
    inked('M118 296h164v50q-82 22-164 0Z', LEATHER),
    line('M172 314h56v22h-56Z', 5, STRAW),
  ]),
  foodSeller: folk({ body: 'pear', colour: 'berry', mood: 'grin' }, [
    brim(136, STRAW),
    dome(70, 44, STRAW),
    band(70, GREEN),
    inked('M268 36l-8-30 22 14 18-16 2 24 26 2-30 22Z', GREEN),
    inked('M196 98L266 30q36 4 34 36Z', ORANGE),
    inked(oval(148, 72, 36, 33), RED),
    line('M148 44l6-22', 8),
    flat(oval(136, 62, 7, 10), WHITE, 0.7),
  ]),
} satisfies Record<string, Keeper>
