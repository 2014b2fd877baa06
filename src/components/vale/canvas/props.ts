import { oval } from '@/components/art/shapes'
import type { Prop } from '@/content/vale/area'
import type { Point } from '@/services/vale/game'
import { SQUARE } from '../art/areaArt'
import type { Setting } from './frame'
import { apart, type Art, type Box, fill, litArtOf } from './paint'
import type { Pen } from './pen'
import type { Pictures } from './pictures'

export const footOf = ({ at, size = [1, 1] }: Prop): Point => ({ x: at[0] + size[0] / 2, y: at[1] + size[1] })

/** One of the area's own drawings, by name. */
export function areaArt({ pack, sprites, light }: Setting, name: string, isKept = true): Art {
  return sprites.art(`prop ${name} ${light.isLit} ${isKept}`, () => {
    const draw = pack.art.props[name]
    if (!draw) throw new Error(`The area ${pack.area.id} has no drawing named ${name}`)
    return litArtOf((isLit) => draw({ isLit, isKept }), light.isLit)
  })
}

export const propArt = (setting: Setting, { art, keeper }: Prop): Art =>
  areaArt(setting, art, !keeper || setting.scene.atWork.includes(keeper))

function paintShadow(pen: Pen, { size = [1, 1] }: Prop, { box }: Art): void {
  const across = Math.min(box[2] * 0.48, size[0] * SQUARE * 0.5 + 10)
  const down = Math.min(15, across * 0.34)
  for (const spread of [0, 4])
    fill(pen, new Path2D(oval(2, -down / 2, across + spread, down + spread)), '#150a330e')
}

/** The flat props, and the shadows of the solid ones. */
export function paintUnderProps(pen: Pen, setting: Setting, pictures: Pictures, part: Box): void {
  const { props } = setting.pack.area
  for (const prop of [...props.filter(({ body }) => body === 'flat'), ...props.filter(({ body }) => !body)]) {
    const [art, foot] = [propArt(setting, prop), footOf(prop)]
    const [left, top] = [foot.x * SQUARE + art.box[0] - part[0], foot.y * SQUARE + art.box[1] - part[1]]
    if (left - SQUARE > part[2] || left + art.box[2] + SQUARE < 0) continue
    if (top - SQUARE > part[3] || top + art.box[3] + SQUARE < 0) continue
    apart(pen, () => {
      pen.translate(foot.x * SQUARE, foot.y * SQUARE)
      if (prop.body) art.paint(pen, pictures)
      else paintShadow(pen, prop, art)
    })
  }
}
