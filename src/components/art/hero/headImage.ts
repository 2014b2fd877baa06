import type { Face } from '@/model/art'

export type HeadExpression = 'own' | 'asleep' | 'wince' | 'joy'

export const PLACEHOLDER_SKIN = 'e8b98a'

/** A hooded traveller, in the same 762-unit box as a drawn face and with its features in the same places. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 762 762" stroke-linejoin="round">
<path d="M150 96Q300 70 430 104C580 130 656 250 656 390C656 540 540 632 394 632C240 632 124 540 124 390Q124 280 186 200Q190 140 150 96Z" fill="#7a4fe0" stroke="#2a1758" stroke-width="10"/>
<ellipse cx="414" cy="416" rx="206" ry="184" fill="#${PLACEHOLDER_SKIN}" stroke="#2a1758" stroke-width="10"/>
<path d="M262 292Q330 222 430 232Q520 236 574 300Q500 310 452 272Q370 326 262 292Z" fill="#6b2f16" stroke="#2a1758" stroke-width="8"/>
<g fill="#ff8f9f" opacity=".6"><circle cx="286" cy="482" r="32"/><circle cx="566" cy="486" r="26"/></g>
<g id="eyes"><ellipse cx="352" cy="408" rx="28" ry="36" fill="#2a1758"/><ellipse cx="524" cy="416" rx="26" ry="34" fill="#2a1758"/><circle cx="360" cy="394" r="10" fill="#fff"/><circle cx="532" cy="402" r="10" fill="#fff"/></g>
<g id="mouth"><path d="M376 494Q434 510 494 500Q476 552 432 550Q390 546 376 494Z" fill="#8f2e45" stroke="#2a1758" stroke-width="8"/></g>
</svg>`

const EXPRESSIONS: Record<HeadExpression, { eyes?: string; mouth?: string }> = {
  own: {},
  asleep: { eyes: 'M304 408q48 44 96 4M490 418q40 38 80 2', mouth: 'M404 516q32 22 64 4' },
  wince: { eyes: 'M316 376l72 36l-76 28M562 388l-62 34l62 28', mouth: 'M384 526q16-20 32 0t32 2t32 2' },
  joy: { eyes: 'M304 424q50-66 98 4M488 432q42-58 82 4' },
}

/** Hides a feature, and draws a line on its layer, so that hair and glasses stay in front. */
function redraw(svg: string, feature: 'eyes' | 'mouth', d: string | undefined): string {
  if (!d) return svg
  const stroke = `<path d="${d}" fill="none" stroke="#000" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>`
  return svg.replace(`<g id="${feature}"`, `${stroke}<g display="none"`)
}

/** A saved head may come from a backup or another device. As an image it can run no script and fetch nothing. */
export function headImage(face: Face | undefined, expression: HeadExpression = 'own'): string {
  const { eyes, mouth } = EXPRESSIONS[expression]
  const svg = redraw(redraw(face?.svg || PLACEHOLDER, 'eyes', eyes), 'mouth', mouth)
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}
