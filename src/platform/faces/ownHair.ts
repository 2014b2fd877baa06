import type { OwnHair } from '@/content/faceParts'

/** Hair that the Adventurer set lacks, as SVG to go behind and in front of a bare head that faces right. */
export interface HairLayers {
  behind: string
  inFront: string
}

const OUTLINE = 'stroke="#000" stroke-width="6" stroke-linejoin="round" stroke-linecap="round"'
const HAIRLINE = 'M612 350Q596 290 548 256Q420 214 300 266Q262 330 226 424Q200 396 166 408'
const CROWN = 'C140 250 240 148 396 148C520 148 606 236 612 350Z'

function curls(x: number, y: number, radius: number, count: number, colour: string): string {
  const point = (curl: number): string => {
    const angle = (curl / count) * 2 * Math.PI
    return `${Math.round(x + Math.cos(angle) * radius)} ${Math.round(y + Math.sin(angle) * radius)}`
  }
  const size = Math.round((radius * 3.9) / count)
  const arcs = Array.from({ length: count }, (_, curl) => `A${size} ${size} 0 0 1 ${point(curl + 1)}`)
  return `<path d="M${point(0)}${arcs.join('')}Z" fill="${colour}" ${OUTLINE}/>`
}

function cap(colour: string): string {
  return `<path d="${HAIRLINE}${CROWN}" fill="${colour}" ${OUTLINE}/>`
}

function shine(d: string): string {
  return `<path d="${d}" fill="none" stroke="#fff" stroke-opacity=".22" stroke-width="7" stroke-linecap="round"/>`
}

/** A string of plaits that hangs from `x`, `y`, with a bead at its end. */
function braid(x: number, y: number, lean: number, plaits: number, colour: string): string {
  const links = Array.from(
    { length: plaits },
    (_, plait) => `<ellipse cx="${x + plait * lean}" cy="${y + plait * 36}" rx="21" ry="26"/>`,
  )
  const bead = `<circle cx="${x + plaits * lean}" cy="${y + plaits * 36}" r="17" fill="#ffcb2e"/>`
  return `<g fill="${colour}" ${OUTLINE}>${links.join('')}${bead}</g>`
}

export const HAIR_LAYERS: Record<OwnHair, (colour: string) => HairLayers> = {
  afro: (colour) => ({
    behind: curls(378, 304, 272, 22, colour),
    inFront:
      `<path d="${HAIRLINE}L150 380C120 230 240 130 396 130C540 130 630 230 622 340Z" fill="${colour}"/>` +
      `<path d="${HAIRLINE}" fill="none" ${OUTLINE}/>` +
      shine(
        'M190 240q4-34 38-34M280 140q16-28 46-18M420 110q28-16 48 8M530 170q30-2 36 28M350 196q18-22 44-10',
      ),
  }),
  puffs: (colour) => ({
    behind: curls(190, 180, 108, 12, colour) + curls(570, 156, 100, 12, colour),
    inFront: cap(colour) + shine('M130 170q4-34 38-40M560 100q34-4 48 26M430 232Q426 190 404 158'),
  }),
  braids: (colour) => ({
    behind:
      braid(600, 320, 7, 8, colour) +
      braid(576, 400, 4, 7, colour) +
      braid(164, 330, -10, 8, colour) +
      braid(180, 400, -6, 7, colour) +
      braid(214, 450, -4, 6, colour),
    inFront:
      cap(colour) +
      shine(
        'M540 244Q510 190 450 164M470 228Q430 180 360 162M396 228Q350 190 286 190M326 246Q280 220 228 240M280 292Q240 276 192 304M252 350Q216 338 178 366',
      ),
  }),
  headscarf: (colour) => ({
    behind: '',
    inFront:
      `<path fill-rule="evenodd" fill="${colour}" ${OUTLINE} d="M390 128C550 128 640 250 640 400C640 490 606 560 560 604Q570 650 520 672Q380 716 220 668Q170 640 180 590C130 550 104 490 108 410C112 240 220 128 390 128ZM430 244C320 244 240 310 236 420C234 530 320 600 420 600C530 600 608 510 608 410C608 310 540 244 430 244Z"/>` +
      shine('M206 400C214 280 310 208 440 210M206 570Q300 660 470 644M160 360Q180 240 290 184'),
  }),
}
